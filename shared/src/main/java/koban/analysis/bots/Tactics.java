package koban.analysis.bots;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import koban.rules.PlayerView;
import koban.rules.Rehearsal;
import koban.rules.action.Action;
import koban.rules.chest.Offer;
import org.jspecify.annotations.Nullable;

/** A way to win a fight, found by thinking its most promising lines through to the end. */
final class Tactics {
    private static final int LINES = 24;
    private static final int LINES_A_STANCE = 3;
    private static final int MOST_TURNS = 200;

    /** In HP. Chakra comes back half as fast as HP does, but is no use to the dead. */
    private static final double CHAKRA_WORTH = 0.25;

    private final Deque<Line> turns = new ArrayDeque<>();

    /** A state of the fight, and how it was reached. */
    private record Line(
            Rehearsal state,
            @Nullable Line before,
            @Nullable Action action,
            double promise) {}

    /** Lines are kept from every stance, or those that spend their chakra at once would crowd out the patient ones. */
    private record Stance(int chakra, boolean countering) {}

    private Tactics(Line win) {
        for (Line line = win; line.before() != null; line = line.before()) {
            turns.push(line);
        }
    }

    /** For a view with a guardian on offer or in a fight; null where no line wins with more HP left than is kept. */
    static @Nullable Tactics toWin(PlayerView view, int keptHp) {
        Line best = null;
        List<Line> lines = List.of(new Line(Rehearsal.of(view), null, null, 0));
        for (int turn = 0; turn < MOST_TURNS && !lines.isEmpty(); turn++) {
            List<Line> next = new ArrayList<>();
            for (Line line : lines) {
                for (Action action : line.state().moves()) {
                    Rehearsal state = line.state().after(action);
                    Line longer = new Line(state, line, action, promise(state));
                    if (state.isWon() && state.hp() > keptHp) {
                        best = best == null || longer.promise() > best.promise() ? longer : best;
                    } else if (state.hp() > 0 && !state.isWon()) {
                        next.add(longer);
                    }
                }
            }
            lines = mostPromising(next, best == null ? 0 : best.promise());
        }
        return best == null ? null : new Tactics(best);
    }

    /** Whether the fight stands as this plan expects. */
    boolean fits(PlayerView view) {
        Line turn = turns.peek();
        Rehearsal expected =
                turn == null ? null : Objects.requireNonNull(turn.before()).state();
        return expected != null
                && expected.hp() == view.hp()
                && expected.chakra() == view.chakra()
                && Objects.equals(expected.offer(), view.offer());
    }

    /** How the fight ends. */
    Rehearsal end() {
        return turns.getLast().state();
    }

    int length() {
        return turns.size();
    }

    Action next() {
        return Objects.requireNonNull(turns.pop().action());
    }

    private static List<Line> mostPromising(List<Line> lines, double toBeat) {
        lines.sort(Comparator.comparingDouble(line -> -line.promise()));
        Map<Stance, List<Offer>> kept = new HashMap<>();
        List<Line> chosen = new ArrayList<>();
        for (Line line : lines) {
            if (chosen.size() < LINES
                    && means(line.state()) > toBeat
                    && line.state().offer() instanceof Offer.Fight fight) {
                List<Offer> alike = kept.computeIfAbsent(
                        new Stance(line.state().chakra(), fight.countering()), stance -> new ArrayList<>());
                if (alike.size() < LINES_A_STANCE && !alike.contains(fight)) {
                    alike.add(fight);
                    chosen.add(line);
                }
            }
        }
        return chosen;
    }

    private static double means(Rehearsal state) {
        return state.hp() + CHAKRA_WORTH * state.chakra();
    }

    /** What the avatar has left, less the guardian's HP that the next strike and some turns of venom will not take. */
    private static double promise(Rehearsal state) {
        return state.offer() instanceof Offer.Fight fight
                ? means(state) - 0.6 * (fight.hp() - fight.strikeDamage() / 2.0 - 3 * fight.venom())
                : means(state);
    }
}
