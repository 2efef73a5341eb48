package koban.analysis.bots;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.LongStream;
import koban.content.Guardian;
import koban.content.Guardians;
import koban.geometry.Direction;
import koban.map.Settings;
import koban.map.TestMaps;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.Game;
import koban.rules.action.Action;
import koban.rules.chest.Formulas;
import koban.rules.chest.Offer;

/** The measurements that the guardians are tuned by. */
final class Duels {
    static final Bot STRIKER = view -> Optional.of(new Action.Strike());

    /** Spends its chakra and then strikes, whatever the guardian shows. */
    static final Bot CASTER =
            view -> Optional.of(view.refusal(new Action.Cast(0)) == null ? new Action.Cast(0) : new Action.Strike());

    /** A rule of thumb: guards a smash, strikes when that is strengthened, and otherwise casts while it can. */
    static final Bot WARY = view -> {
        Offer.Fight fight = (Offer.Fight) Objects.requireNonNull(view.offer());
        if (fight.nextMove() == Guardian.Move.SMASH && fight.hp() > fight.strikeDamage()) {
            return Optional.of(new Action.Guard());
        }
        return (fight.strikeDamage() > view.attack() || fight.hp() <= fight.strikeDamage() ? STRIKER : CASTER)
                .next(view);
    };

    private static final int TILES_BETWEEN_CHESTS = 10;

    record Result(boolean won, int turns, int hpLost) {}

    private Duels() {}

    /** A fresh avatar's fight on floor 1. */
    static Result fight(Guardian guardian, int danger, Bot bot) {
        Game game = Engine.apply(facing(guardian, danger), new Action.Fight()).game();
        int turns = 0;
        for (; game.view().isFighting(); turns++) {
            game = Engine.apply(game, bot.next(game.view()).orElseThrow()).game();
        }
        boolean won = game.view().offer() instanceof Offer.Locked;
        return new Result(won, turns, game.view().maxHp() - game.view().hp());
    }

    static Game facing(Guardian guardian, int danger) {
        TileMap map = TestMaps.draw("SC.X").with(Settings.DANGER, danger);
        return LongStream.iterate(0, seed -> seed + 1)
                .mapToObj(seed -> Engine.apply(Engine.start(map, seed), new Action.Move(Direction.RIGHT))
                        .game())
                .filter(game -> game.view().offer() instanceof Offer.Hunter hunter
                        && hunter.guardian().equals(guardian))
                .findFirst()
                .orElseThrow();
    }

    /** How often the adventurer completes the hunt on a road with twice as many chests as pieces. */
    static double huntRate(int danger, int runs) {
        int chests = 2
                * Formulas.piecesNeeded(
                        facing(Guardians.all().get(0), danger).map().settings());
        TileMap road = TestMaps.draw("S" + (".".repeat(TILES_BETWEEN_CHESTS - 1) + "C").repeat(chests) + "X")
                .withSettings(settings -> settings.with(Settings.DANGER, danger).with(Settings.ENERGY, 1000));
        return (double) Simulation.run(road, BotKind.ADVENTURER, runs, 1).huntsCompleted() / runs;
    }
}
