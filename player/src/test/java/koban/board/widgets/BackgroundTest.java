package koban.board.widgets;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import javax.swing.SwingUtilities;
import koban.testing.GuiTestCase;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

class BackgroundTest extends GuiTestCase {
    private final List<String> outcomes = new CopyOnWriteArrayList<>();

    @Test
    void workRunsOffTheEventThreadAndItsFailureArrivesOnIt() {
        GuiActionRunner.execute(() -> Background.<String>run(
                () -> {
                    throw new IOException("worked on it: " + SwingUtilities.isEventDispatchThread());
                },
                outcomes::add,
                e -> outcomes.add(e.getMessage() + ", told on it: " + SwingUtilities.isEventDispatchThread())));

        await("the outcome", () -> !outcomes.isEmpty());
        assertThat(outcomes).containsExactly("worked on it: false, told on it: true");
    }

    @Test
    void aReplacedJobIsInterruptedAndItsOutcomeDropped() throws InterruptedException {
        Background lane = new Background();
        CountDownLatch started = new CountDownLatch(1);
        CountDownLatch stopped = new CountDownLatch(1);
        GuiActionRunner.execute(() -> lane.replace(
                () -> {
                    started.countDown();
                    try {
                        new CountDownLatch(1).await();
                    } finally {
                        stopped.countDown();
                    }
                    return "stale";
                },
                outcomes::add,
                e -> outcomes.add("stale failure")));
        started.await();

        GuiActionRunner.execute(() -> lane.replace(
                () -> {
                    stopped.await();
                    return "fresh";
                },
                outcomes::add,
                e -> outcomes.add("failure")));

        await("the outcome", () -> !outcomes.isEmpty());
        robot.waitForIdle();
        assertThat(outcomes).containsExactly("fresh");
    }
}
