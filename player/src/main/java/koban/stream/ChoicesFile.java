package koban.stream;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import koban.store.Folders;
import koban.store.IoMessages;
import koban.store.JsonStore;

/** A file among the user's settings, in which the controls remember something. */
record ChoicesFile<T>(String name, Class<T> type) {
    private static final int VERSION = 1;

    /** One save at a time, in order, on a thread that ends soon after. */
    private static final Executor SAVER =
            new ThreadPoolExecutor(0, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>());

    Optional<T> load(Consumer<String> notices) {
        return store().load().telling(notices);
    }

    /** Returns at once. */
    void save(T choices, Consumer<String> notices) {
        JsonStore<T> store = store();
        SAVER.execute(() -> {
            try {
                store.save(choices);
            } catch (IOException e) {
                notices.accept("The settings in " + name + " could not be saved: " + IoMessages.reason(e) + ".");
            }
        });
    }

    private JsonStore<T> store() {
        return new JsonStore<>(Folders.settings().resolve(name), type, VERSION);
    }
}
