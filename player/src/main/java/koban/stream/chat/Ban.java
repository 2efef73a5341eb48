package koban.stream.chat;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A channel has banned a viewer, or timed them out.
 *
 * @param length null for a ban
 * @param sentMillis by the server's clock, or 0 if it does not say
 */
public record Ban(String viewerId, Room room, @Nullable Duration length, long sentMillis) {}
