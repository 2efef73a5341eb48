package koban.live;

import static org.assertj.core.api.Assertions.assertThat;

import koban.geometry.Direction;
import koban.map.LiveSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandSyntaxTest {
    private final CommandSyntax syntax = withPrefix("!lw");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "!lw go north",
                "!LW Go N",
                "!lw go up please",
                "!lw  go north",
                "!lw go north \u034f",
                "!lw go north\u034f",
                "!lw go north \udb40\udc00",
                "@Streamer !lw go north",
                " !lw\tgo\u00a0u ",
                "!lw go north 99999999999999999999"
            })
    void allOfTheseWalkNorth(String line) {
        assertThat(syntax.parse(line)).contains(new ChatCommand.Go(Direction.UP, ChatCommand.Go.ENDLESS));
    }

    @ParameterizedTest
    @CsvSource({
        "!lw go 3 w, !lw go west 3",
        "!lw go down 12, !lw go south 12",
        "!lw go right, !lw go east",
        "!lw go e 0, !lw go stop",
        "!lw go STOP, !lw go stop",
        "!lw Treasure, !lw treasure",
        "!lw treasure stop, !lw treasure stop",
        "!lw stats, !lw stats",
        "!lw top, !lw top",
        "!lw, !lw help"
    })
    void readsEachCommand(String typed, String meant) {
        assertThat(syntax.parse(typed).map(syntax::spell)).contains(meant);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "@", "hello", "!lwgo north", "type !lw go north", "!lw dance"})
    void talkIsNoCommand(String line) {
        assertThat(syntax.parse(line)).isEmpty();
    }

    private static CommandSyntax withPrefix(String prefix) {
        return CommandSyntax.of(Hunts.with(Hunts.town(), LiveSettings.PREFIX, prefix));
    }

    @Test
    void aMapMayHaveAnotherPrefix() {
        assertThat(withPrefix("@Hunt").parse("@hunt top")).contains(ChatCommand.Word.TOP);
        assertThat(withPrefix("@Hunt").parse("!lw top")).isEmpty();
    }
}
