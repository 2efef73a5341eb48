package koban.format.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import koban.format.Problem;
import koban.format.UnreadableMapException;
import koban.map.TestMaps;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CostTableTest {
    private static final TileMap MAP = TestMaps.draw("31#", "954");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3,1,#\n9,5,4\n",
                "3;1;#\r\n9;5;4",
                "3\t1\t#\r9\t5\t4\r",
                "3|1|#\n9|5|4\n",
                "  3  1 #\n  9  5 4\n",
                "\uFEFF\"3\",\"1\",\"#\"\n\"9\",\"5\",\"4\"\n",
                "3, 1, #\n\n,,\n9, 5, 4\n,,\n",
                "sep=;\n3,0;1,00;#\n9;+5;04\n",
                "\"Cave, level 2\",,\n,,\n3.0,1,#\n9,5,4\nDrawn in May,,\n",
                "Cave; the second, wet one\n3,1,#\n9,5,4\n",
                "3.00E+00,1,#\n9e0,5,4\n",
                "Level,2\n3,1,#\n9,5,4\n",
                ",,,,\n,3,1,#,\n,9,5,4,\n",
                ",A,B,C\nnorth,3,1,#\nsouth,9,5,4\n"
            })
    void readsTablesAsSpreadsheetsSaveThem(String text) throws Exception {
        assertThat(CostTable.parse(text, "Test")).isEqualTo(MAP);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
                    3,1,2/9,,4 => t:2:3: the cost in column 2 is missing
                    3,1,2/9,5/1,1,1 => t:2:1: this row has 2 cells, but the others have 3
                    3;1,5/9;4 => t:1:3: the cost in column 2 must be a whole number
                    3;1.000/9;4 => t:1:3: the cost in column 2 is 1.000, which could mean 1 or 1000
                    3,"1,000"/9,4 => t:1:3: the cost in column 2 is 1,000, which could mean 1 or 1000
                    3,0/9,4 => t:1:3: the cost in column 2 must be from 1 to 9,999, not 0
                    x,1,2/9,4,4 => t:1:1: the cost in column 1 must be a whole number
                    1,2//Second floor/3,4 => t:3:1: this row of text stands among the costs
                    ,0,1,2/0,5,5,5/1,5,5,5 => t:1:1: this row counts upward
                    1,2/3,"4 => t:2:1: a quote in this row is not closed
                    just words => t:1:1: the table has no costs
                    / => t:1:1: the table is empty
                    """)
    void namesTheCauseOfWhatIsInDoubt(String rows, String message) {
        assertThatThrownBy(() -> CostTable.parse(rows.replace('/', '\n'), "t"))
                .isInstanceOf(UnreadableMapException.class)
                .hasMessageStartingWith(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-1,-1,4\n7,-1,-2147483641\n", "0,0,1\n0,2,0\n", "29,29,0\n29,8,29\n"})
    void tiledsOwnExportGetsOneMessage(String text) {
        assertThatThrownBy(() -> CostTable.parse(text, "t"))
                .isInstanceOfSatisfying(
                        UnreadableMapException.class,
                        refusal -> assertThat(refusal.problems())
                                .singleElement()
                                .asString()
                                .contains("Tiled's CSV export", "import the .tmx"));
    }

    @Test
    void refusesATablePastTheLimit() {
        assertThatThrownBy(() -> CostTable.parse("1\n".repeat(2049), "t")).hasMessageContaining("2048");
        assertThatThrownBy(() -> CostTable.parse("1,".repeat(100_000), "t")).hasMessageContaining("2048");
    }

    @Test
    void readsUnicodeTextAndSaysWhatItLeftOut() throws Exception {
        Path file = Files.writeString(
                folder.resolve("Test.tsv"), "Höhle\t\t\r\n3\t1\t#\r\n9\t5\t4\r\n", StandardCharsets.UTF_16);

        assertThat(CostTable.read(file).map()).isEqualTo(MAP);
        assertThat(CostTable.read(file).notes())
                .extracting(Problem::message)
                .containsExactly("the row \"Höhle\" was taken for a title and left out");
    }

    @Test
    void writesEachTilesCostAndSaysWhatIsLost() throws Exception {
        TileMap map = TestMaps.draw(".T#", "7~X");

        assertThat(CostTable.leftOut(map))
                .containsExactly("a table holds only costs and walls; left out: the kinds of terrain, 1 feature");
        assertThat(CostTable.bytes(Path.of("a.csv"), map)).asString().isEqualTo("1,5,#\n7,15,1\n");
        assertThat(CostTable.bytes(Path.of("a.TSV"), map)).asString().isEqualTo("1\t5\t#\n7\t15\t1\n");
    }
}
