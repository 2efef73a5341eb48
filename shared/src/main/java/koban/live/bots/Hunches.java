package koban.live.bots;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import koban.geometry.Pos;
import koban.live.HuntView;
import koban.live.clues.Clue;
import koban.live.ground.HidingGround;

/** Where each chest of a hunt may be, by what the screen shows of it. */
final class Hunches {
    private final HidingGround ground;
    private final Map<List<Clue>, List<Pos>> byClues = new HashMap<>();

    Hunches(HidingGround ground) {
        this.ground = ground;
    }

    /** Never empty, since the chest's own tile is never ruled out. */
    List<Pos> tilesFor(HuntView.Sought chest) {
        return chest.column() != null
                ? List.of(chest.column())
                : byClues.computeIfAbsent(
                        chest.clues(),
                        clues -> ground.tiles().stream()
                                .filter(tile -> clues.stream().allMatch(clue -> clue.fits(ground.map(), tile)))
                                .toList());
    }
}
