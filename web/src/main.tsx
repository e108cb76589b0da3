import { render } from "preact";
import { followAddress } from "./state/address";
import { prepareForOffline } from "./state/offline";
import { searchWhenAsked } from "./state/searches";
import { keepStored } from "./state/store";
import "./styles/base.css";
import "./styles/cubes.css";
import "./styles/play.css";
import "./styles/edit.css";
import "./styles/solve.css";
import { App } from "./view/App";

followAddress();
keepStored();
searchWhenAsked();
prepareForOffline();

const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
render(<App />, root);
