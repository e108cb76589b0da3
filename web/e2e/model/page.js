// The page without its views: what they call, for a test to call in their place.

import { fileOf, importPuzzles, withItsPast } from "../../src/keeping/exchange";
import * as keeper from "../../src/keeping/keeper";
import { emptyBin, relabel, shelf } from "../../src/keeping/shelf";
import { trouble } from "../../src/keeping/storage";
import * as actions from "../../src/state/actions";
import { PUBLISHED } from "../../src/state/gallery";
import { dispatch, reading, state } from "../../src/state/store";
import * as undoing from "../../src/state/undoing";

/* global host */
keeper.keepEverything();
host.page = { ...keeper, ...actions, ...undoing, fileOf, importPuzzles, withItsPast, emptyBin, relabel, shelf, trouble, PUBLISHED, dispatch, reading, state };
