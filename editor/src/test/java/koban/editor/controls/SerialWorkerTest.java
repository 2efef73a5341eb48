package koban.editor.controls;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import koban.testing.GuiTestCase;
import org.junit.jupiter.api.Test;

class SerialWorkerTest extends GuiTestCase {
    private final SerialWorker worker = new SerialWorker("test");
    private final List<String> outcomes = new ArrayList<>();

    @Test
    void everyJobCallsBackInOrderHoweverItEnds() {
        run(() -> {
            throw new StackOverflowError("too deep");
        });
        run(() -> {
            throw new OutOfMemoryError();
        });
        run(() -> "saved");

        await("the last job", () -> outcomes.contains("saved"));
        assertThat(outcomes)
                .containsExactly("java.lang.StackOverflowError: too deep", "there is not enough memory", "saved");
    }

    private void run(Callable<String> job) {
        worker.run(job, outcomes::add, failure -> outcomes.add(failure.getMessage()));
    }
}
