package koban.board.theme;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.event.KeyEvent;
import javax.swing.KeyStroke;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyboardLayoutsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # layout | scan code | as Java reports it | types | meant
            ru     | 31 | ctrl UNDEFINED    | ы | ctrl S
            ru     | 17 | shift UNDEFINED   | Ц | shift W
            ru     | 33 | alt UNDEFINED     | а | alt F
            ru     | 26 | UNDEFINED         | х | OPEN_BRACKET
            ru     | 53 | ctrl PERIOD       | . | ctrl SLASH
            fr     |  2 | AMPERSAND         | & | 1
            fr     |  2 | shift AMPERSAND   | 1 | 1
            fr     |  7 | MINUS             | - | 6
            fr     |  7 | ctrl MINUS        | - | ctrl MINUS
            fr     | 11 | ctrl UNDEFINED    | à | ctrl 0
            fr     | 12 | RIGHT_PARENTHESIS | ) | MINUS
            fr     | 52 | ctrl shift COLON  | / | ctrl SLASH
            fr     | 16 | ctrl A            | a | ctrl A
            fr     | 39 | M                 | m | M
            fr     | 50 | COMMA             | , | COMMA
            de     |  8 | ctrl shift 7      | / | ctrl SLASH
            de     | 10 | altGraph 9        | ] | CLOSE_BRACKET
            de     | 21 | ctrl Z            | z | ctrl Z
            de     | 27 | PLUS              | + | PLUS
            de     | 53 | MINUS             | - | MINUS
            us     | 13 | ctrl shift EQUALS | + | ctrl PLUS
            us     |  2 | shift 1           | ! | shift 1
            keypad | 79 | NUMPAD1           | 1 | 1
            """)
    void aPressIsTheUsKeyThatItStandsFor(String layout, int scanCode, String reported, char types, String meant) {
        KeyStroke key = KeyStroke.getKeyStroke(reported);
        KeyEvent press =
                new KeyEvent(new Component() {}, KeyEvent.KEY_PRESSED, 0, key.getModifiers(), key.getKeyCode(), types);

        assertThat(KeyStroke.getKeyStrokeForEvent(KeyboardLayouts.translate(press, scanCode)))
                .as(layout)
                .isEqualTo(KeyStroke.getKeyStroke(meant));
    }
}
