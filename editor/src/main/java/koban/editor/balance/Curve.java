package koban.editor.balance;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import koban.editor.balance.Trials.Rate;
import org.jspecify.annotations.Nullable;

/**
 * Win rate against start energy. It is measured a point at a time: outwards until the bot nearly always wins, and then
 * wherever the line has its longest stretch.
 *
 * @param fair the least energy known to be fair, on a map with mounds
 * @param rates by rising energy
 */
record Curve(Trials trials, int least, @Nullable Integer fair, List<Rate> rates) {
    private static final int POINTS = 14;
    private static final double NEARLY_ALWAYS = 0.96;

    /** A map with far more energy than it needs would squeeze the slope against the axis. */
    private static final int FARTHEST_OWN_ENERGY = 4;

    boolean isComplete() {
        return nextEnergy().isEmpty();
    }

    /** An incomplete curve with one more point. */
    Curve extended() {
        List<Rate> more = new ArrayList<>(rates);
        more.add(trials.rateAt(nextEnergy().orElseThrow()));
        more.sort(Comparator.comparingInt(Rate::energy));
        return new Curve(trials, least, fair, List.copyOf(more));
    }

    private OptionalInt nextEnergy() {
        OptionalInt outwards = nextOutwards();
        return outwards.isPresent() ? outwards : nextBetween();
    }

    private OptionalInt nextOutwards() {
        int own = trials.map().settings().energy();
        if (rates.isEmpty()) {
            // Among mounds the least energy is that of the worst one, and the nearer ones are won with far less.
            int low = trials.map().mounds().isEmpty() ? least * 3 / 4 : least / 4;
            return OptionalInt.of(Math.max(1, Math.min(own, low)));
        }
        if (fair != null && rates.stream().noneMatch(rate -> rate.energy() == fair)) {
            return OptionalInt.of(fair);
        }
        Rate last = rates.get(rates.size() - 1);
        int most = trials.mostEnergyWorthTrying(least);
        if (last.energy() < most && (last.rate() < NEARLY_ALWAYS || rates.size() == 1)) {
            return OptionalInt.of(Math.min(most, last.energy() * 8 / 5 + 2));
        }
        boolean ownIsMissing = rates.stream().noneMatch(rate -> rate.energy() == own);
        return ownIsMissing && own <= FARTHEST_OWN_ENERGY * last.energy() ? OptionalInt.of(own) : OptionalInt.empty();
    }

    private OptionalInt nextBetween() {
        double width = rates.get(rates.size() - 1).energy() - rates.get(0).energy();
        OptionalInt middle = OptionalInt.empty();
        double longest = 0;
        for (int i = 1; i < rates.size() && rates.size() < POINTS; i++) {
            Rate left = rates.get(i - 1);
            Rate right = rates.get(i);
            double length = Math.hypot((right.energy() - left.energy()) / width, right.rate() - left.rate());
            if (left.energy() + 1 < right.energy() && length > longest) {
                longest = length;
                middle = OptionalInt.of((left.energy() + right.energy()) / 2);
            }
        }
        return middle;
    }
}
