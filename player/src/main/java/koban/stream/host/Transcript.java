package koban.stream.host;

/** Shows the streamer what is said. It is called on several threads. */
public interface Transcript {
    /** The name under which the hunt's own messages show. */
    String HUNT = "koban";

    void viewerSaid(String name, String text);

    void huntSaid(String text);

    /** Something for the streamer alone. */
    void notice(String text);
}
