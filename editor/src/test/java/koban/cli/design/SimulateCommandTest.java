package koban.cli.design;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import koban.format.MapFile;
import koban.map.TestMaps;
import koban.testing.CommandResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SimulateCommandTest {
    @TempDir
    Path folder;

    @Test
    void reportsWinsAsJson() throws IOException {
        var report = simulate("SL..X", "--bot", "adventurer", "--runs", "20", "--json")
                .json()
                .get(0);

        assertThat(report.get("bot").asText()).isEqualTo("adventurer");
        assertThat(report.get("runs").asInt()).isEqualTo(20);
        assertThat(report.get("wins").asInt()).isEqualTo(20);
        assertThat(report.get("winRate").asDouble()).isEqualTo(1);
        assertThat(report.at("/loot/ryo").asDouble()).isBetween(30.0, 55.0);
    }

    @Test
    void reportsWhereAndWhyGamesAreLost() throws IOException {
        var report = simulate("S#X", "--runs", "5", "--json").json().get(0);

        assertThat(report.get("energyLeft").isNull()).isTrue();
        assertThat(report.get("deaths")).hasToString("[{\"at\":[0,0],\"count\":5}]");
        assertThat(simulate("S.#X", "--runs", "5").out()).contains("explorer won 0 of 5 games", "gave up 5");
    }

    @Test
    void refusesWrongCallsAndUnplayableMaps() throws IOException {
        var wrongBot = simulate("S.X", "--bot", "wizard");

        assertThat(wrongBot.status()).isEqualTo(2);
        assertThat(wrongBot.err()).contains("random, explorer, adventurer or sage");
        assertThat(simulate("S.X", "--runs", "0").status()).isEqualTo(2);
        assertThat(simulate("S..").status()).isEqualTo(1);
    }

    private CommandResult simulate(String row, String... options) throws IOException {
        Object[] args = new Object[options.length + 2];
        args[0] = "simulate";
        args[1] = MapFile.write(folder.resolve("map.yaml"), TestMaps.draw(row)).path();
        System.arraycopy(options, 0, args, 2, options.length);
        return CommandResult.of(Main.program(), args);
    }
}
