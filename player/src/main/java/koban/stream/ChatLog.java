package koban.stream;

import java.util.ArrayList;
import java.util.List;
import koban.stream.host.Transcript;

/** Holds what is said until the chat box shows it. In a flood it drops viewers' lines first. Any thread may call it. */
final class ChatLog implements Transcript {
    /** More than this between two looks would scroll past unread. */
    static final int MOST_WAITING = 40;

    private final List<Entry> waiting = new ArrayList<>();

    enum Voice {
        VIEWER,
        HUNT,
        NOTICE
    }

    record Entry(Voice voice, String name, String text) {}

    @Override
    public void viewerSaid(String name, String text) {
        add(new Entry(Voice.VIEWER, name, text));
    }

    @Override
    public void huntSaid(String text) {
        add(new Entry(Voice.HUNT, HUNT, text));
    }

    @Override
    public void notice(String text) {
        add(new Entry(Voice.NOTICE, "", text));
    }

    synchronized List<Entry> drain() {
        List<Entry> drained = List.copyOf(waiting);
        waiting.clear();
        return drained;
    }

    private synchronized void add(Entry entry) {
        waiting.add(entry);
        if (waiting.size() > MOST_WAITING) {
            waiting.remove(waiting.stream()
                    .filter(old -> old.voice == Voice.VIEWER)
                    .findFirst()
                    .orElse(waiting.get(0)));
        }
    }
}
