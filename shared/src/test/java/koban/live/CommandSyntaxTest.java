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
    @CsvSource(delimiter = '|', textBlock = """
            ! lw go east                       | !lw go east
            ！lw go east                       | !lw go east
            ！ｌｗ　ｇｏ　ｅ５                   | !lw go east 5
            ! Lw go east                       | !lw go east
            !lw go East.                       | !lw go east
            !lw go east!                       | !lw go east
            !lw east                           | !lw go east
            !lw go e5                          | !lw go east 5
            !lw e5                             | !lw go east 5
            !lw go →                           | !lw go east
            !lw ➡️                              | !lw go east
            !lw go northeast                   | !lw go northeast
            !lw go north-east                  | !lw go northeast
            !lw go North East                  | !lw go northeast
            !lw go ne                          | !lw go northeast
            !lw go ↙                           | !lw go southwest
            !lw Join!                          | !lw join
            !lw me?                            | !lw me
            """)
    void readsWhatPhonesType(String typed, String meant) {
        assertThat(syntax.parse(typed).map(syntax::spell)).contains(meant);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            !lw go to the well                      | !lw go to the well
            !lw go well                             | !lw go to the well
            !lw Well.                               | !lw go to the well
            !lw go to tea house                     | !lw go to the teahouse
            !lw go cherry                           | !lw go to the old cherry
            !lw go to light                         | !lw go to the lighthouse
            !lw go to E5                            | !lw go to E5
            !lw goto c 4                            | !lw go to C4
            !lw go to c4 2 north                    | !lw go to C4 2 north
            !lw go to the bell 1 south and 2 west   | !lw go to the bell 1 south 2 west
            !lw from the bell go 1 south and 2 west | !lw go to the bell 1 south 2 west
            !lw go 4 north of the inn               | !lw go to the inn 4 north
            !lw go 2 north 3 east                   | !lw go 2 north 3 east
            !lw go to the north-east corner         | !lw go to the north-east corner
            !lw go c4                               | !lw go
            !lw go to Z9                            | !lw go
            !lw go to C0                            | !lw go
            !lw go to the moon                      | !lw go
            """)
    void readsPlaces(String typed, String meant) {
        assertThat(syntax.parse(typed).map(syntax::spell)).contains(meant);
        assertThat(syntax.parse(meant)).isEqualTo(syntax.parse(typed));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "!lw well that was close",
                "!lw up to you",
                "",
                "@",
                "hello",
                "!lwgo north",
                "type !lw go north",
                "!lw dance"
            })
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
