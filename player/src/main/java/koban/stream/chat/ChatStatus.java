package koban.stream.chat;

/**
 * How a connection stands.
 *
 * @param sentence the same for the streamer, with the reason for any trouble
 */
public record ChatStatus(State state, String sentence) {
    public enum State {
        CONNECTING,
        JOINED,
        /** In the channel, but unable to post. */
        MUTED,
        RETRYING,
        /** Trying again would not help. */
        FAILED
    }
}
