package koban.format.writing;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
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
        Map<Object, Deque<Integer>> alike = IntStream.range(0, became.length)
                .filter(index -> became[index] == null)
                .boxed()
                // Features that moved together are still in the same reading order.
                .sorted(comparing(index -> typed.get(index).at()))
                .collect(groupingBy(index -> likeness.apply(typed.get(index)), toCollection(ArrayDeque::new)));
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
