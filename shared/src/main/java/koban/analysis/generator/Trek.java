package koban.analysis.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import koban.analysis.bots.Bot;
import koban.analysis.bots.BotKind;
import koban.geometry.Pos;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.Game;
import koban.rules.Status;
import koban.rules.action.Action;
import koban.rules.gear.Loadout;

/**
 * One game of a bot that only walks, under one burial.
 *
 * @param tiles those that it entered
 * @param need the least start energy that pays for its steps
 */
record Trek(List<Pos> tiles, String moves, int need, boolean won) {
    private static final int AMPLE = 10_000_000;

    /** Among mounds the burial decides the explorer's game, so these few stand for all. */
    static List<Trek> ofExplorer(TileMap map) {
        return underEachMound(map, () -> BotKind.EXPLORER.create(0));
    }

    static List<Trek> underEachMound(TileMap map, Supplier<Bot> bots) {
        return map.mounds().stream()
                .map(burial -> play(map, burial, bots.get()))
                .toList();
    }

    static TileMap withAmpleEnergy(TileMap map) {
        return map.with(Settings.ENERGY, AMPLE).with(Settings.MAX_ENERGY, 2 * AMPLE);
    }

    /** Rising; none where a mound is out of reach. */
    static int[] needs(List<Trek> treks) {
        return treks.stream().allMatch(Trek::won)
                ? treks.stream().mapToInt(Trek::need).sorted().toArray()
                : new int[0];
    }

    private static Trek play(TileMap map, Pos burial, Bot bot) {
        Game game = Engine.start(map, 0, List.of(Loadout.FRESH), burial);
        List<Pos> tiles = new ArrayList<>();
        StringBuilder moves = new StringBuilder();
        int need = 0;
        for (Optional<Action> action = bot.next(game.view());
                action.orElse(null) instanceof Action.Move move;
                action = bot.next(game.view())) {
            Landscape.stopIfInterrupted();
            int spent = map.settings().energy() - game.view().energy();
            need = Math.max(need, spent + game.view().cost(move.direction()));
            tiles.add(game.view().at().step(move.direction()));
            moves.append(move.direction().letter());
            game = Engine.apply(game, move).game();
        }
        return new Trek(tiles, moves.toString(), need, game.view().status() == Status.WON);
    }
}
