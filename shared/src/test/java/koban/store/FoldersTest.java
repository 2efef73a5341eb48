package koban.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FoldersTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            Linux,      XDG_DATA_HOME,   '',  /me/.config/koban, /me/.local/share/koban
            Linux,      XDG_DATA_HOME,   /d/, /me/.config/koban, /d/koban
            FreeBSD,    XDG_CONFIG_HOME, /c,  /c/koban,          /me/.local/share/koban
            Mac OS X,   XDG_DATA_HOME,   /d,  /me/Library/Application Support/Koban, /me/Library/Application Support/Koban
            Windows 11, APPDATA,         /r,  /r/Koban/config,   /r/Koban/data
            Windows 10, XDG_DATA_HOME,   /d,  /me/AppData/Roaming/Koban/config, /me/AppData/Roaming/Koban/data
            Windows 11, KOBAN_HOME,      /k,  /k,                /k
            Linux,      KOBAN_HOME,      ' ', /me/.config/koban, /me/.local/share/koban
            """)
    void eachSystemHasItsUsualFolders(String system, String variable, String value, Path settings, Path data) {
        Folders folders = new Folders(system, "/me", name -> name.equals(variable) ? value : null);

        assertThat(folders.settingsFolder()).isEqualTo(settings);
        assertThat(folders.dataFolder()).isEqualTo(data);
    }
}
