package koban.rules.chest;

import koban.geometry.Area;
import org.jspecify.annotations.Nullable;

/**
 * A hunt for map pieces that has begun.
 *
 * @param region holds the treasure; null before the first piece, and one tile after the last. On a map with mounds
 *     it is null until the last
 */
public record Hunt(int required, int collected, @Nullable Area region) {
    public boolean isComplete() {
        return collected >= required;
    }
}
