package koban.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static koban.testing.CommandResult.parse;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import koban.cli.Streams;
import koban.rules.event.Event;
import koban.testing.CommandResult;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunCommandTest {
    @TempDir
    Path folder;

    private Path map;

    @BeforeEach
    void writeMap() throws IOException {
        map = Files.writeString(folder.resolve("map.yaml"), """
                name: Café
                energy: 30
                sight: 2
                timer: 90
                odds: {trap: 0, nothing: 0, piece: 100}
                grid: |
                  ...,...
                  #.T....
                features:
                  - {type: treasure, at: [6, 0]}
                  - {type: bonus, at: [1, 0], energy: 4}
                  - {type: chest, at: [2, 0]}
                  - {type: chest, at: [3, 0]}
                  - {type: chest, at: [4, 0], kind: locked}
                """);
    }

    private CommandResult run(String input, Object... args) {
        Object[] all = Stream.concat(Stream.of("run", map), Arrays.stream(args)).toArray();
        return CommandResult.withInput(input, PlayerMain.program(), all);
    }

    private List<JsonNode> states(String actions) {
        return run(actions.replace(' ', '\n'), "--json", "--seed", 1).json();
    }

    @Test
    void hintChangesNothingAndNeedsMounds() throws IOException {
        assertThat(states("hint").get(1).get("refused").asText()).isEqualTo("Only a map with mounds gives hints.");
        Files.writeString(map, "grid: '...'\nfeatures: [{type: mound, at: [2, 0]}]");

        List<JsonNode> states = states("hint right");

        assertThat(states.get(1).get("hint")).isEqualTo(parse("{\"action\": \"right\", \"sure\": true}"));
        assertThat(states.get(1).get("energy")).isEqualTo(states.get(0).get("energy"));
        assertThat(states.get(2).has("hint")).isFalse();
        assertThat(run("", "hint").out()).contains("Hint: right. The win is sure.");
    }

    @Test
    void ownContentAppearsAsBuiltInContentDoesAndTheEndingOnlyOnTheWin() throws IOException {
        Files.writeString(map, """
                ending: The tide turns.
                items: {knife: {kind: rare-component, name: Pearl Knife, effect: attack, amount: 4}}
                guardians: {crab: {name: The Crab, hp: 1, round: [jab]}}
                grid: ....
                features:
                  - {type: chest, at: [1, 0], guardian: crab, items: [knife], ryo: 90}
                  - {type: bonus, at: [2, 0], ryo: 1, text: A coin.}
                  - {type: treasure, at: [3, 0]}
                """);
        String game = "right fight strike blind right right";

        List<JsonNode> states = states(game);
        assertThat(states.get(1).at("/offer/guardian").asText()).isEqualTo("crab");
        assertThat(states.subList(0, 4).toString()).doesNotContain("knife", "coin", "tide");
        assertThat(states.get(4).at("/items/0").toString())
                .isEqualTo(
                        "{\"kind\":\"rare-component\",\"name\":\"Pearl Knife\",\"id\":\"knife\",\"text\":\"+4 attack.\"}");
        assertThat(states.get(6).at("/map/ending").asText()).isEqualTo("The tide turns.");
        assertThat(run(game.replace(' ', '\n')).out().lines())
                .containsSubsequence(
                        "The Crab is beaten.",
                        "Took Pearl Knife and 90 ryo.",
                        "Bonus: +1 ryo. A coin.",
                        "The tide turns.");
    }

    @Test
    void aMapsTextsCannotCommandTheTerminalOrAddLines() throws IOException {
        Files.writeString(map, """
                name: "a\\e[2Jb\\x9bc\\x7f"
                grid: ...
                features:
                  - {type: sign, at: [1, 0], text: "Hi\\nWon at\\r\\L\\N\\u202e é"}
                  - {type: treasure, at: [2, 0]}
                """);

        assertThat(run("", "--seed", 1, "right").out().lines())
                .contains("a [2Jb c , seed 1", "The sign says: Hi Won at     é");
        CommandResult json = run("", "--json", "right");
        assertThat(json.out().lines()).hasSize(2).allMatch(line -> line.matches("[ -~é]*"));
        assertThat(json.json().get(1).at("/events/1/text").asText().chars())
                .containsSubsequence(10, 13, 0x2028, 0x85, 0x202e);
    }

    @Test
    void itStopsReadingOnceNobodyReadsItsAnswers() {
        var input = new ByteArrayInputStream("wait:1\n".repeat(10_000).getBytes(UTF_8));
        var closed = new PrintStream(OutputStream.nullOutputStream(), true, UTF_8);
        closed.close();

        PlayerMain.program().run(new Streams(input, closed, closed, UTF_8), "run", map.toString(), "--json");

        assertThat(input.available()).isPositive();
    }

    @Test
    void theStateHasEveryPromisedField() {
        JsonNode state = states("RR").get(1);

        parse("""
                {"status": "playing", "at": [2, 0], "energy": 32, "hp": 100, "maxHp": 100, "chakra": 60, "ryo": 0,
                 "warmth": "warm", "costs": {"left": 1, "right": 2, "down": 5}, "items": [],
                 "attack": 10, "defence": 0,
                 "hunt": {"required": 2, "collected": 0}, "region": null, "seed": 1, "timeLeft": 90,
                 "actions": ["left", "right", "down", "fight", "dice"]}
                """)
                .properties()
                .forEach(field ->
                        assertThat(state.get(field.getKey())).as(field.getKey()).isEqualTo(field.getValue()));
        assertThat(state.at("/offer/smash").asInt())
                .isGreaterThan(state.at("/offer/jab").asInt());
        assertThat(state.at("/offer/kind").asText()).isEqualTo("hunter");
        assertThat(state.get("events").findValuesAsText("type"))
                .containsExactly("moved", "bonus", "moved", "chest", "huntStarted");
        assertThat(state.has("refused")).isFalse();
    }

    @Test
    void seenHoldsOnlyWhatCameIntoView() {
        var states = states("right reset");

        assertThat(states.get(0).at("/seen/tiles")).hasSize(5);
        assertThat(states.get(0).at("/seen/features")).isEqualTo(parse("[{\"type\": \"chest\", \"at\": [2, 0]}]"));
        assertThat(states.get(1).at("/seen/tiles").findValues("at")).containsExactly(parse("[3, 0]"), parse("[2, 1]"));
        assertThat(states.get(1).at("/seen/features").findValuesAsText("type")).containsExactly("bonus", "chest");
        assertThat(states.get(2).get("seen")).isEqualTo(states.get(0).get("seen"));
    }

    @Test
    void moundsKeysPortalsAndTheReserve() throws IOException {
        Files.writeString(map, """
                warmth: [0, 1, 20]
                energyForSale: 4
                grid: ....#......
                features:
                  - {type: key, at: [1, 0], color: gold}
                  - {type: gate, at: [2, 0], color: gold}
                  - {type: portal, at: [3, 0], to: [5, 0]}
                  - {type: mound, at: [6, 0]}
                  - {type: penalty, at: [7, 0], energy: 3}
                  - {type: mound, at: [10, 0]}
                """);
        var states = run("", "--json", "--seed", 2, "R", "RR", "RR").json();

        assertThat(states.get(0).get("mounds")).isEqualTo(parse("[[6, 0], [10, 0]]"));
        assertThat(states.get(0).at("/seen/tiles/2/cost").asInt()).isEqualTo(1);
        assertThat(states.get(0).at("/seen/features/1"))
                .isEqualTo(parse("{\"type\": \"gate\", \"at\": [2, 0], \"color\": \"gold\"}"));
        assertThat(states.get(0).at("/seen/features/2/to")).isEqualTo(parse("[5, 0]"));
        assertThat(states.get(1).get("keys")).isEqualTo(parse("[\"gold\"]"));
        assertThat(states.get(2).at("/events/2"))
                .isEqualTo(parse("{\"type\": \"teleported\", \"from\": [3, 0], \"to\": [5, 0], \"warmth\": \"cool\"}"));
        assertThat(states.get(3).at("/events/1")).isEqualTo(parse("{\"type\": \"dug\", \"at\": [6, 0]}"));
        assertThat(states).extracting(state -> state.get("reserve").asInt()).containsExactly(3, 3, 3, 0);
        assertThat(states.get(3).get("energyForSale").asInt()).isEqualTo(4);
        assertThat(run("", "--seed", 2, "R").out())
                .contains(
                        "@KGO#.M...M",
                        "[3, 0]: portal to [5, 0]",
                        "(reserve 3)",
                        "Keys: gold",
                        "Mounds still possible: [6, 0], [10, 0]");
    }

    @Test
    void aWholeHuntAndALockedChest() {
        var states = states("RR fight flee dice R dice R reveal pick:2 RRRR");

        assertThat(states.get(2).at("/offer/guardianHp").asInt()).isPositive();
        assertThat(states.get(2).at("/offer/nextMove").isTextual()).isTrue();
        assertThat(states.get(4).at("/events/0/outcome").asText()).isEqualTo("piece");
        assertThat(states.get(6).at("/events/2/type").asText()).isEqualTo("huntReward");
        assertThat(states.get(6).at("/events/2/items/0/kind").asText()).isEqualTo("component");
        assertThat(states.get(6).get("region")).isEqualTo(parse("[6, 0, 1, 1]"));
        assertThat(states.get(7).get("offer"))
                .isEqualTo(parse("{\"kind\": \"locked\", \"choices\": 2, \"revealCost\": 22, \"items\": null}"));
        assertThat(states.get(9).at("/items/1")).isEqualTo(states.get(8).at("/offer/items/1"));
        assertThat(states.get(10).get("status").asText()).isEqualTo("won");
        assertThat(states.get(10).has("refused")).isFalse();
    }

    @Test
    void aStringStopsAtTheFirstRefusalAndKeepsTheMovesBeforeIt() {
        var states = states("RUR jump");

        assertThat(states.get(1).get("at")).isEqualTo(parse("[1, 0]"));
        assertThat(states.get(1).get("refused").asText()).isEqualTo("The map ends there.");
        assertThat(states.get(2).get("refused").asText()).startsWith("'jump' is not an action");
    }

    @Test
    void eventNamesAreKeptForGood() {
        var events = Arrays.stream(Event.class.getPermittedSubclasses())
                .map(kind -> kind.getSimpleName()
                        + Arrays.stream(kind.getRecordComponents())
                                .map(part -> part.getName())
                                .toList());

        assertThat(events)
                .contains(
                        "Moved[from, to, cost]",
                        "Bonus[at, energy, ryo, text]",
                        "Penalty[at, energy, ryo, text]",
                        "SentBack[from, to]",
                        "Sign[at, text]",
                        "Ruin[at, chest]",
                        "Chest[at]",
                        "Revealed[items, chakra]",
                        "Loot[item, card, ryo]",
                        "HuntStarted[required]",
                        "Dice[roll, outcome, damage]",
                        "Piece[collected, required, region]",
                        "HuntReward[items, ryo]",
                        "FightStarted[guardian]",
                        "Cast[jutsu]",
                        "GuardianHurt[damage, source]",
                        "Healed[hp]",
                        "GuardianMoved[move, damage, defence]",
                        "GuardianBeaten[guardian]",
                        "Fled[damage]",
                        "Bought[energy, ryo]",
                        "Won[seat]",
                        "Lost[seat, cause]",
                        "Reset[seed]");
    }

    @Test
    void withoutJsonItPrintsForPeople() {
        assertThat(run("", "--seed", 1, "right").out()).isEqualToNormalizingNewlines("""
                Café, seed 1
                  @.C
                  #.
                Playing at [0, 0] (cool): energy 30, HP 100/100, chakra 60, ryo 0, 90 s left
                Next: right (1)

                Bonus: +4 energy.
                  .@CC
                  #.T
                Playing at [1, 0] (warm): energy 33, HP 100/100, chakra 60, ryo 0, 90 s left
                Next: left (1), right (1), down (1)
                """);
    }

    @Test
    void badInputExitsWithOneAndAWrongCallWithTwo() throws IOException {
        assertThat(run("", "jump").status()).isEqualTo(2);
        assertThat(run("", "--seed", "x").status()).isEqualTo(2);

        Files.writeString(map, "grid: ..\n");
        assertThat(run(""))
                .extracting(CommandResult::status, CommandResult::out)
                .containsExactly(1, "");
        assertThat(run("").err()).contains("no treasure");

        Files.writeString(map, "grid: ..\ndanger: 9\n");
        assertThat(run("").err()).startsWith(map + ":2:9: ");
    }
}
