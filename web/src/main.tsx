import { render } from "preact";
import { keepEverything } from "./keeping/keeper";
import { checkPersistence } from "./keeping/persistence";
import { followAddress } from "./state/address";
import { forgetStaleErrands } from "./state/errands";
import { prepareForOffline } from "./state/offline";
import { searchWhenAsked } from "./state/searches";
import "./styles/base.css";
import "./styles/cubes.css";
import "./styles/play.css";
import "./styles/edit.css";
import "./styles/solve.css";
import { App } from "./view/App";

keepEverything();
void checkPersistence();
followAddress();
searchWhenAsked();
forgetStaleErrands();
prepareForOffline();

const root = document.getElementById("app") as HTMLElement;
if (!document.getElementById("unsupported")) {
  root.replaceChildren();
  render(<App />, root);
}
