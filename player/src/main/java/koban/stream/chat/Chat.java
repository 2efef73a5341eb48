package koban.stream.chat;

/** A channel that a hunt is played in. Any thread may call it. */
public interface Chat extends AutoCloseable {
    /** Is told what happens in a chat, on the chat's own threads. */
    interface Listener {
        void heard(ChatLine line);

        void banned(Ban ban);

        void statusChanged(ChatStatus status);

        /** Something for the streamer's eyes, such as the server's reason for refusing a post. */
        void noticed(String notice);
    }

    /** Never waits. A chat that may not post ignores it. */
    void post(Post post);

    /** Whether so much that may not be dropped is waiting that no new hunt should add to it. */
    boolean isBackedUp();

    /** Leaves, after a few seconds at most for what may not be dropped. */
    @Override
    void close();
}
