package koban.stream.chat;

/**
 * The channel in which something was typed or done.
 *
 * @param guest whether it is another channel, which shares its chat with the hunt's
 */
public record Room(String id, boolean guest) {
    public static final Room LOCAL = new Room("", false);
}
