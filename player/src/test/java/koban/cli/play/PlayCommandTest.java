package koban.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import koban.testing.CommandResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayCommandTest {
    @Test
    void anUnreadableMapIsToldWithItsPlaceAndNoWindowOpens(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("bad.yaml"), "grid: ..\ndanger: 9\n");

        CommandResult result = CommandResult.of(PlayerMain.program(), file);

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).startsWith(file + ":2:9: ");
    }

    @Test
    void aSeedNeedsAMap() {
        assertThat(CommandResult.of(PlayerMain.program(), "play", "--seed", "4").status())
                .isEqualTo(2);
    }
}
