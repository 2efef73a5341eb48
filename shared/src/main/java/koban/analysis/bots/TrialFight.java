package koban.analysis.bots;

import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import koban.content.Guardian;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Odds;
import koban.map.Palette;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.Game;
import koban.rules.PlayerView;
import koban.rules.action.Action;

/** A guardian met on its own, at a map's danger and floor, by an avatar that is fresh and has no items. */
public final class TrialFight {
    private static final String ID = "on-trial";

    /** What a win took. */
    public record Cost(int hp, int chakra, int turns) {}

    private TrialFight() {}

    /** The fight before its first turn, for an avatar that holds fewer pieces than the hunt needs. */
    public static Game begin(Settings map, Guardian guardian, int pieces) {
        Settings settings = Settings.named("Trial")
                .with(Settings.DANGER, map.danger())
                .with(Settings.FLOOR, map.floor())
                .with(Settings.HP, map.hp())
                .with(Settings.CHAKRA, map.chakra())
                .with(Settings.ODDS, new Odds(0, 0, 100, 0, 0))
                .with(Settings.GUARDIANS, Map.of(ID, Guardian.ID.with(guardian, ID)));
        // A row of chests, whose dice give the pieces for nothing.
        TileMap row = TileMap.blank(pieces + 3, 1, settings, Palette.DEFAULT).edit(draft -> {
            IntStream.rangeClosed(1, pieces + 1)
                    .forEach(x -> draft.place(new Pos(x, 0), new Feature.Chest(false, null, null, ID)));
            draft.place(new Pos(pieces + 2, 0), new Feature.Treasure());
        });
        Game game = Engine.start(row, 1);
        for (int held = 0; held <= pieces; held++) {
            game = Engine.apply(game, new Action.Move(Direction.RIGHT)).game();
            game = Engine.apply(game, held < pieces ? new Action.RollDice() : new Action.Fight())
                    .game();
        }
        return game;
    }

    /** What the adventurer pays for the best win that it finds; empty where it finds none. */
    public static Optional<Cost> cost(Settings map, Guardian guardian, int pieces) {
        PlayerView start = begin(map, guardian, pieces).view();
        return Optional.ofNullable(Tactics.toWin(start, 0))
                .map(win -> new Cost(
                        start.hp() - win.end().hp(), start.chakra() - win.end().chakra(), win.length()));
    }
}
