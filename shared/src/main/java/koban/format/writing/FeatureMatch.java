package koban.format.writing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import koban.map.Placed;
import org.jspecify.annotations.Nullable;

/** Works out which typed feature became which, so that one that was moved or changed keeps its line and comment. */
final class FeatureMatch {
    private final List<Placed> typed;
    private final @Nullable Placed[] became;
    private List<Placed> added;

    FeatureMatch(List<Placed> typed, List<Placed> wanted) {
        this.typed = typed;
        this.became = new Placed[typed.size()];
        this.added = wanted;
        pairBy(placed -> placed);
        pairBy(Placed::feature);
        pairBy(placed -> List.of(placed.at(), placed.feature().type()));
    }

    /** Null for a feature that was removed. */
    @Nullable
    Placed became(int index) {
        return became[index];
    }

    /** In reading order. */
    List<Placed> added() {
        return added;
    }

    private void pairBy(Function<Placed, Object> likeness) {
        List<Integer> open = new ArrayList<>();
        for (int i = 0; i < became.length; i++) {
            if (became[i] == null) {
                open.add(i);
            }
        }
        // Features that moved together are still in the same reading order.
        open.sort((a, b) -> typed.get(a).at().compareTo(typed.get(b).at()));
        Map<Object, Deque<Integer>> alike = new HashMap<>();
        for (int index : open) {
            alike.computeIfAbsent(likeness.apply(typed.get(index)), key -> new ArrayDeque<>(1))
                    .add(index);
        }
        List<Placed> unpaired = new ArrayList<>();
        for (Placed placed : added) {
            Deque<Integer> candidates = alike.get(likeness.apply(placed));
            if (candidates == null || candidates.isEmpty()) {
                unpaired.add(placed);
            } else {
                became[candidates.remove()] = placed;
            }
        }
        added = unpaired;
    }
}
