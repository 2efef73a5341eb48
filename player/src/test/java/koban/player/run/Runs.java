package koban.player.run;

import java.util.List;
import koban.board.art.Avatar;
import koban.map.TileMap;
import koban.rules.Action;
import koban.rules.ActionText;
import koban.rules.Loadout;

/** Runs for tests. */
public final class Runs {
    private Runs() {}

    public static Run solo(TileMap map, long seed) {
        return Run.start(map, seed, List.of(Racer.person(Avatar.NINJA)), Loadout.FRESH, false);
    }

    /** Actions as the command line spells them, with spaces between. */
    public static Run after(Run start, String actions) {
        Run run = start;
        for (String word : actions.split(" ", -1)) {
            for (Action action : ActionText.parse(word)) {
                run = run.then(action);
            }
        }
        return run;
    }
}
