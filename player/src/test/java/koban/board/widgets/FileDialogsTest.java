package koban.board.widgets;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import koban.testing.GuiTestCase;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.finder.JOptionPaneFinder;
import org.assertj.swing.fixture.JFileChooserFixture;
import org.assertj.swing.fixture.JOptionPaneFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileDialogsTest extends GuiTestCase {
    @Test
    void replacingAsksWhereTheExtensionIsAdded(@TempDir Path folder) throws IOException {
        Path taken = Files.createFile(folder.resolve("cave.yaml"));
        CompletableFuture<Optional<Path>> chosen = new CompletableFuture<>();
        SwingUtilities.invokeLater(
                () -> chosen.complete(FileDialogs.MAPS.save(new JPanel(), "Save", folder, "old.tmx")));
        JFileChooserFixture chooser =
                JFileChooserFinder.findFileChooser().withTimeout(60_000).using(robot);
        chooser.fileNameTextBox().requireText("old.yaml").setText("cave");

        answer(chooser, "Cancel");
        assertThat(chosen).isNotDone();
        answer(chooser, "Replace");

        await("the choice", chosen::isDone);
        assertThat(chosen.join()).contains(taken);
    }

    private void answer(JFileChooserFixture chooser, String button) {
        chooser.approve();
        JOptionPaneFixture question =
                JOptionPaneFinder.findOptionPane().withTimeout(60_000).using(robot);
        question.requireMessage("cave.yaml already exists. Replace it?")
                .buttonWithText(button)
                .click();
    }
}
