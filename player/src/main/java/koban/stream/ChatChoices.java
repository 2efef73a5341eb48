package koban.stream;

import java.util.function.Consumer;

/** What the connection's form remembers from one evening to the next. None of it is secret. */
record ChatChoices(String clientId, boolean guests) {
    static final ChatChoices USUAL = new ChatChoices("", true);

    private static final ChoicesFile<ChatChoices> FILE = new ChoicesFile<>("live-chat.json", ChatChoices.class);

    static ChatChoices load(Consumer<String> notices) {
        return FILE.load(notices).orElse(USUAL);
    }

    /** Returns at once. */
    void save(Consumer<String> notices) {
        FILE.save(this, notices);
    }
}
