package koban.cli.design;

import static koban.testing.CommandResult.parse;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import koban.format.MapFile;
import koban.map.TestMaps;
import koban.rules.Engine;
import koban.testing.CommandResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolveCommandTest {
    private static final String NO_HURRY = "--budget=600";

    @TempDir
    Path folder;

    @Test
    void winnableMap() throws IOException {
        assertThat(answer(map("+S3X"), "--energy", 3)).isEqualTo(parse("""
                {"verdict": "winnable", "route": "LRRR", "energyLeft": 2, "best": true, "leastEnergy": 1,
                 "fair": null, "fairEnergy": null}"""));
    }

    @Test
    void unwinnableMapStillExitsWithZero() throws IOException {
        assertThat(answer(map("S9X"), "--energy", 9)).isEqualTo(parse("""
                {"verdict": "unwinnable", "route": null, "energyLeft": null, "best": false, "leastEnergy": 10,
                 "fair": null, "fairEnergy": null}"""));
        assertThat(answer(map("S#X")).get("leastEnergy").isNull()).isTrue();
        assertThat(answer(map("S..")).get("verdict").asText()).isEqualTo("unwinnable");
    }

    @Test
    void moundsGiveTheFairEnergyAndARouteForTheSeed() throws IOException {
        Path map = map("o.S.o");

        assertThat(answer(map, "--energy", 3).get("fair").asText()).isEqualTo("unfair");
        assertThat(answer(map, "--energy", 3).get("fairEnergy").asInt()).isEqualTo(4);
        assertThat(answer(map, "--energy", 4).get("fair").asText()).isEqualTo("fair");
        assertThat(solve(map, NO_HURRY).out()).contains("Fair: a careful player cannot lose. Fair energy: 4");
        for (int seed = 1; seed <= 4; seed++) {
            boolean left = Engine.burial(TestMaps.draw("o.S.o"), seed).x() == 0;
            assertThat(answer(map, "--seed", seed).get("route").asText()).isEqualTo(left ? "LL" : "RR");
        }
    }

    @Test
    void energyAboveTheCapRaisesIt() throws IOException {
        assertThat(answer(map("S+X"), "--energy", 500).get("energyLeft").asInt())
                .isEqualTo(499);
    }

    @Test
    void budgetThatRunsOutGivesUnknown() throws IOException {
        CommandResult result = solve(map("S.X"), "--budget", "1e-9", "--json");

        assertThat(result.status()).isZero();
        assertThat(result.json().get(0).get("verdict").asText()).isEqualTo("unknown");
    }

    @Test
    void textSaysWhatIsProven() throws IOException {
        Path map = map("S,X");

        assertThat(solve(map, NO_HURRY).out().lines())
                .containsExactly(
                        map + ": winnable with 100 energy",
                        "  Route: RR",
                        "  Energy left: 97, the best there is",
                        "  Least start energy: 3");
    }

    @Test
    void unreadableMapDoesNotStopTheOthers() throws IOException {
        CommandResult result = solve(folder.resolve("gone.yaml"), map("S.X"), "--json");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("gone.yaml: cannot be read");
        assertThat(result.json()).hasSize(1);
    }

    @Test
    void senselessOptionsAreAWrongCall() throws IOException {
        for (String option : List.of("--energy=0", "--energy=100000001", "--budget=0", "--budget=NaN", "--budget=x")) {
            assertThat(solve(map("S.X"), option).status()).as(option).isEqualTo(2);
        }
    }

    private Path map(String row) throws IOException {
        return MapFile.write(folder.resolve("map.yaml"), TestMaps.draw(row)).path();
    }

    /** The one line of JSON, less the fields that vary. */
    private static JsonNode answer(Path map, Object... options) {
        CommandResult result = solve(Stream.concat(Stream.of(map, "--json", NO_HURRY), Stream.of(options))
                .toArray());
        assertThat(result.status()).isZero();
        ObjectNode line = (ObjectNode) result.json().get(0);
        assertThat(line.remove("file").asText()).isEqualTo(map.toString());
        assertThat(line.remove("millis").isIntegralNumber()).isTrue();
        return line;
    }

    private static CommandResult solve(Object... args) {
        return CommandResult.of(
                Main.program(),
                Stream.concat(Stream.of("solve"), Stream.of(args)).toArray());
    }
}
