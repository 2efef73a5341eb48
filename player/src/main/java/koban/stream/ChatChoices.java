package koban.stream;

import java.io.IOException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import koban.store.Folders;
import koban.store.IoMessages;
import koban.store.JsonStore;

/** What the connection's form remembers from one evening to the next. None of it is secret. */
record ChatChoices(String clientId, boolean guests) {
    static final ChatChoices USUAL = new ChatChoices("", true);

    private static final int VERSION = 1;

    /** One save at a time, in order, on a thread that ends soon after. */
    private static final Executor SAVER =
            new ThreadPoolExecutor(0, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>());

    static ChatChoices load(Consumer<String> notices) {
        JsonStore.Loaded<ChatChoices> loaded = store().load();
        loaded.notice().ifPresent(notices);
        return loaded.value().orElse(USUAL);
    }

    /** Returns at once. */
    void save(Consumer<String> notices) {
        SAVER.execute(() -> {
            try {
                store().save(this);
            } catch (IOException e) {
                notices.accept("The chat's settings could not be saved: " + IoMessages.reason(e) + ".");
            }
        });
    }

    private static JsonStore<ChatChoices> store() {
        return new JsonStore<>(Folders.settings().resolve("live-chat.json"), ChatChoices.class, VERSION);
    }
}
