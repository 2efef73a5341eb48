package koban.stream;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.swing.JButton;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import koban.geometry.Pos;
import koban.live.Hunts;
import koban.map.LiveSettings;
import koban.map.TestMaps;
import koban.map.TileMap;
import koban.store.Folders;
import koban.stream.host.HuntHost;
import koban.stream.picture.PictureLayout;
import koban.testing.GuiTestCase;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

class ShowControlsTest extends GuiTestCase {
    private static final TileMap ROAD = Hunts.oneChestAt(new Pos(6, 0), 20, TestMaps.draw("S......"));

    private final HuntHost host = Hosts.of(ROAD, 1);

    @Test
    void theHostsNumbersArePlayedByUnlessTheyLeaveNoRoomAndCanBeTakenBack() {
        RulesForm form = onEventThread(() -> new RulesForm(host, ROAD, HuntTuning.NONE));
        JTextArea note = robot.finder().findByName(form, "rules note", JTextArea.class, false);
        JButton reset = robot.finder().findByName(form, "reset", JButton.class, false);

        set(form, "timeLimit", 77);
        assertThat(settingsOnceChanged().timeLimit()).isEqualTo(77);

        set(form, "claimRadius", 50);
        await("the refusal", () -> note.getText().startsWith("Not in use."));
        assertThat(host.isChangeWaiting()).isFalse();

        GuiActionRunner.execute(() -> reset.doClick());
        assertThat(settingsOnceChanged()).isEqualTo(ROAD.settings().live());
    }

    @Test
    void theChoicesOfVersionOneOpen() throws IOException {
        Path file = Files.createDirectories(Folders.settings()).resolve("live-show.json");
        try (InputStream fixture = getClass().getResourceAsStream("live-show-v1.json")) {
            Files.write(file, fixture.readAllBytes());
        }

        assertThat(ShowChoices.load(notice -> {})).isEqualTo(new ShowChoices(PictureLayout.LARGE, false, 90));
    }

    private void set(RulesForm form, String key, int value) {
        JSpinner spinner = robot.finder().findByName(form, key, JSpinner.class, false);
        GuiActionRunner.execute(() -> spinner.setValue(value));
    }

    private LiveSettings settingsOnceChanged() {
        await("the change", host::isChangeWaiting);
        host.tick();
        return host.programme().map().settings().live();
    }
}
