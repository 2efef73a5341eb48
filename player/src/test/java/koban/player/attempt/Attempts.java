package koban.player.attempt;

import java.util.List;
import koban.board.art.AvatarLook;
import koban.geometry.Pos;
import koban.map.TileMap;
import koban.rules.action.Action;
import koban.rules.action.ActionText;
import koban.rules.gear.Loadout;

/** Runs for tests. */
public final class Attempts {
    private Attempts() {}

    public static Attempt solo(TileMap map, long seed) {
        return Attempt.start(map, seed, List.of(Racer.person(AvatarLook.NINJA)), Loadout.FRESH, false);
    }

    public static Attempt buried(TileMap map, Pos mound) {
        return solo(map, 1).restarted(1, mound);
    }

    /** Actions as the command line spells them, with spaces between. */
    public static Attempt after(Attempt start, String actions) {
        Attempt run = start;
        for (String word : actions.split(" ", -1)) {
            for (Action action : ActionText.parse(word)) {
                run = run.then(action);
            }
        }
        return run;
    }
}
