package koban.analysis.bots;

import java.util.Comparator;
import java.util.Optional;
import koban.map.Feature;
import koban.rules.PlayerView;
import koban.rules.action.Action;
import koban.rules.chest.Hunt;

/**
 * A player who is after the third star. It buys what energy it can, walks to the nearest hunter chest until the hunt is
 * complete, and is otherwise an adventurer.
 */
public final class Completist implements Bot {
    private final Bot adventurer;

    public Completist(long seed) {
        adventurer = BotKind.ADVENTURER.create(seed);
    }

    @Override
    public Optional<Action> next(PlayerView view) {
        if (view.actions().isEmpty() || view.offer() != null) {
            return adventurer.next(view);
        }
        if (view.buyableEnergy() > 0) {
            return Optional.of(new Action.Buy(view.buyableEnergy()));
        }
        return towardsAPiece(view).or(() -> adventurer.next(view));
    }

    private static Optional<Action> towardsAPiece(PlayerView view) {
        Hunt hunt = view.hunt();
        if (hunt != null && hunt.isComplete()) {
            return Optional.empty();
        }
        Ways ways = new Ways(view);
        return view.featuresIn(view.area()).stream()
                .filter(placed -> placed.feature() instanceof Feature.Chest chest
                        && !chest.locked()
                        && !view.isSpent(placed.at().x(), placed.at().y()))
                .flatMap(chest -> ways.to(chest.at()).stream())
                .filter(way -> way.cost() <= view.energy())
                .min(Comparator.comparingLong(Way::cost))
                .map(way -> new Action.Move(way.moves().get(0)));
    }
}
