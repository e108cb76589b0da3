import type { JSX } from "preact";
import { searches } from "../../state/searches";
import { reading } from "../../state/store";
import { listed, say } from "../../words";
import { Activity } from "../parts/Activity";
import { Net } from "../parts/cubes";
import { withCode } from "../parts/Written";

/** Why there is no tower: the fewest cubes that already cannot be stacked. */
export function Obstacle(): JSX.Element {
  const { obstacle } = searches.value;
  const run = obstacle.run.value;
  const found = run?.result;
  const bounds = run?.progress;
  const heading = found ? say("obstacle", listed(found.cubes.map((cube) => cube + 1))) : say(obstacle.isRunning ? "lookingForObstacle" : "obstacleUnknown");
  return (
    <section id="obstacle" class="card">
      <h2 aria-live="polite">{heading}</h2>
      {!found && bounds && !Number.isNaN(bounds.lower) && <p>{say("obstacleBounds", bounds.lower, bounds.upper)}</p>}
      <Activity run={run} label={say("lookingForObstacle")} />
      {found?.reason && <p>{withCode(found.reason)}</p>}
      {found && (
        <div class="nets small">
          {reading.value.nets?.map(({ faces }, cube) => (
            <div key={cube} class={found.cubes.includes(cube) ? "unfolded blamed" : "unfolded"}>
              <h3>
                {say("cube", cube + 1)} {found.cubes.includes(cube) && <mark>{say("inObstacle")}</mark>}
              </h3>
              <Net faces={faces} />
            </div>
          ))}
        </div>
      )}
    </section>
  );
}
