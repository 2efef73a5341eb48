package koban.rules;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import koban.content.Item;
import koban.format.MapYaml;
import koban.format.UnreadableMapException;
import koban.rules.chest.Offer;
import koban.rules.event.Event;
import koban.rules.gear.Loadout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Players share seeds, so a seed's game never changes. Every value here is what the first release gave. */
class SharedSeedsTest {
    private static final String MAP = """
            name: Seeded
            start: [0, 0]
            danger: 5
            wealth: 7
            floor: 3
            grid: |
              ................
              ................
              ................
              ................
              ................
              ................
            features:
              - {type: chest, at: [1, 0], kind: locked}
              - {type: chest, at: [2, 0]}
              - {type: ruin, at: [3, 0]}
              - {type: chest, at: [2, 1]}
              - {type: chest, at: [2, 2]}
              - {type: chest, at: [2, 3]}
              - {type: chest, at: [2, 4]}
              - {type: treasure, at: [11, 4]}
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0          | bamboo-bracer thunder-scroll tortoise-shell | tortoise-shell | 234
            1          | third-eye ginseng-root mirror-scroll        | mirror-scroll  | 224
            2          | folded-steel iron-gauntlet ginseng-root     | ginseng-root   | 172
            3          | straw-cape ginseng-root warding-charm       | warding-charm  | 248
            4          | rice-cake straw-cape wolf-fang              | rice-cake      | 220
            7          | prayer-beads mirror-scroll venom-scroll     | prayer-beads   | 208
            42         | tengu-fan straw-cape wolf-fang              | straw-cape     | 178
            -5         | bamboo-bracer venom-scroll rice-cake        | rice-cake      | 186
            9876543210 | straw-cape moon-pearl thunder-scroll        | straw-cape     | 212
            """)
    void aLockedChestHolds(long seed, String cards, String blindPick, int ryo) throws Exception {
        var play = start(seed).after("R reveal blind");

        assertThat(ids(play.event(Event.Revealed.class).items())).isEqualTo(cards);
        assertThat(play.event(Event.Loot.class).item().id()).isEqualTo(blindPick);
        assertThat(play.event(Event.Loot.class).ryo()).isEqualTo(ryo);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0          | oni     | 78 | 17 | 46 | 44 | NOTHING | false
            1          | tengu   | 63 | 12 | 31 | 34 | NOTHING | true
            2          | golem   | 67 | 15 | 40 | 62 | NOTHING | false
            3          | toad    | 94 | 19 | 50 | 8  | TRAP    | true
            4          | golem   | 67 | 15 | 40 | 90 | PIECE   | false
            7          | tengu   | 63 | 12 | 31 | 81 | PIECE   | false
            42         | kitsune | 55 | 17 | 46 | 95 | PIECE   | false
            -5         | toad    | 94 | 19 | 50 | 27 | TRAP    | false
            9876543210 | kitsune | 55 | 17 | 46 | 79 | PIECE   | true
            """)
    void aHunterChestAndARuinHold(
            long seed,
            String guardian,
            int hp,
            int jab,
            int smash,
            int roll,
            Event.Dice.Outcome outcome,
            boolean chestInRuin)
            throws Exception {
        var play = start(seed).after("RR");

        assertThat(play.offer(Offer.Hunter.class))
                .extracting(
                        offer -> offer.guardian().id(),
                        Offer.Hunter::guardianHp,
                        Offer.Hunter::jab,
                        Offer.Hunter::smash)
                .containsExactly(guardian, hp, jab, smash);
        assertThat(play.after("dice").event(Event.Dice.class))
                .extracting(Event.Dice::roll, Event.Dice::outcome)
                .containsExactly(roll, outcome);
        assertThat(play.after("dice R").event(Event.Ruin.class).chest()).isEqualTo(chestInRuin);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0          | 7,0 9x6; 7,0 5x6; 7,3 5x3; 11,4 1x1    | thorn-mail fireball-scroll
            1          | 7,0 9x6; 11,0 5x6; 11,2 5x4; 11,4 1x1  | thorn-mail fireball-scroll
            2          | 9,0 7x6; 11,0 5x6; 11,2 5x4; 11,4 1x1  | dowsing-rod fireball-scroll
            3          | 8,0 8x6; 11,0 5x6; 11,2 5x4; 11,4 1x1  | tengu-fan mirror-scroll
            4          | 8,0 8x6; 8,0 4x6; 8,3 4x3; 11,4 1x1    | warding-charm mirror-scroll
            7          | 7,0 9x6; 10,0 6x6; 10,0 3x6; 11,4 1x1  | tengu-fan thunder-scroll
            42         | 8,0 8x6; 11,0 5x6; 11,2 5x4; 11,4 1x1  | third-eye leech-scroll
            -5         | 8,0 8x6; 8,0 4x6; 8,2 4x4; 11,4 1x1    | kappa-sandals venom-scroll
            9876543210 | 6,0 10x6; 10,0 6x6; 10,0 2x6; 11,4 1x1 | bottomless-gourd leech-scroll
            """)
    void thePiecesMarkAndPay(long seed, String regions, String reward) throws Exception {
        var play = carrying(200, "dragon-claw", seed).after("RR fight strike" + " D fight strike".repeat(3));

        assertThat(all(Event.Piece.class, play)
                        .map(Event.Piece::region)
                        .map(area -> area.x() + "," + area.y() + " " + area.width() + "x" + area.height())
                        .collect(joining("; ")))
                .isEqualTo(regions);
        assertThat(ids(play.event(Event.HuntReward.class).items())).isEqualTo(reward);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | oni     | 78 | GATHER 0, SMASH 12, JAB 5, SMASH 12, GATHER 0
            1 | tengu   | 63 | JAB 3, JAB 3, SMASH 8, JAB 3, JAB 3
            2 | golem   | 67 | BRACE 3, SMASH 10, BRACE 3, JAB 4, BRACE 3
            3 | toad    | 94 | JAB 5, GATHER 0, SMASH 13, JAB 5, JAB 5
            5 | kitsune | 55 | JAB 5, SMASH 12, BRACE 3, JAB 5, JAB 5
            """)
    void eachGuardianFights(long seed, String guardian, int hp, String guardedBlows) throws Exception {
        var play = carrying(20, "phoenix-egg", seed).after("RR fight" + " guard".repeat(5));

        assertThat(play.offer(Offer.Fight.class).guardian().id()).isEqualTo(guardian);
        assertThat(play.offer(Offer.Fight.class).maxHp()).isEqualTo(hp);
        assertThat(all(Event.GuardianMoved.class, play)
                        .map(blow -> blow.move() + " " + blow.damage())
                        .collect(joining(", ")))
                .isEqualTo(guardedBlows);
    }

    private static Play start(long seed) throws UnreadableMapException {
        return Play.start(MapYaml.read(MAP, "seeded"), seed, List.of(Loadout.FRESH));
    }

    private static Play carrying(int copies, String item, long seed) throws UnreadableMapException {
        return start(seed).carrying(Collections.nCopies(copies, item).toArray(String[]::new));
    }

    private static <T> Stream<T> all(Class<T> kind, Play play) {
        return play.events().stream().filter(kind::isInstance).map(kind::cast);
    }

    private static String ids(List<Item> items) {
        return items.stream().map(Item::id).collect(joining(" "));
    }
}
