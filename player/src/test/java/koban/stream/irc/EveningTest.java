package koban.stream.irc;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import koban.format.MapYaml;
import koban.live.HuntView;
import koban.stream.chat.ChatStatus;
import koban.stream.chat.ChatStatus.State;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Six hours of a stream in fast time, with a hunt every five minutes. */
class EveningTest {
    private static final int VIEWERS = 2_000;
    private static final int CROWD = 100;
    private static final int HUNTS = 72;
    private static final List<String> WAYS = List.of("north", "south", "east", "west");
    private static final Pattern FIND =
            Pattern.compile("(?:@(\\w+)|Someone) (found treasure chest #\\d+! Loot: \\d+ × \\w+\\.)");
    private static final String FIELD = "grid: |\n" + ("  " + ".".repeat(30) + "\n").repeat(30) + """
            start: [15, 15]
            live: {chests: [4, 4], timeLimit: 60, clueEvery: 15, speed: 3, loot: [{item: pearl, count: [1, 9999], weight: 1}]}
            """;

    private final Random dice = new Random(15);

    /** How many messages the chat had shown when each ban fell. */
    private final Map<String, Integer> banned = new HashMap<>();

    private SteppedHunt hunt;

    @Test
    void everyFindIsAnnouncedAndOnDiskAndMemoryStaysFlat(@TempDir Path home) throws Exception {
        try (SteppedHunt evening = new SteppedHunt(MapYaml.read(FIELD, "field"), home)) {
            hunt = evening;
            hunt.service.tokenSeconds = 3_600;
            hunt.join(hunt.signIn());
            hunt.service.tokenSeconds = 4 * 3_600;
            int objectsAfterAnHour = 0;
            for (int number = 0; number < HUNTS; number++) {
                playFiveMinutes(number);
                objectsAfterAnHour = number == 11 ? objectsKept() : objectsAfterAnHour;
            }

            assertThat(hunt.host.view().number()).isEqualTo(HUNTS);
            assertThat(finds(hunt.room.shown, 2))
                    .hasSizeGreaterThan(2 * HUNTS)
                    .containsExactlyInAnyOrderElementsOf(finds(hunt.announced, 2));
            assertThat(chestsOnDisk(home))
                    .isEqualTo(finds(hunt.announced, 1).stream().collect(groupingBy(name -> name, counting())));
            assertThat(banned)
                    .hasSizeGreaterThan(10)
                    .allSatisfy((name, shown) -> assertThat(hunt.room.shown.subList(shown, hunt.room.shown.size()))
                            .noneMatch(text -> text.contains(name)));
            assertThat(hunt.room.shown)
                    .anyMatch(text -> text.contains("Someone found"))
                    .anyMatch(text -> text.contains(" | "));
            assertThat(hunt.room.rejections).containsOnly("msg_slowmode");
            assertThat(hunt.service.requests).filteredOn("refresh"::equals).hasSize(2);
            assertThat(hunt.statuses)
                    .extracting(ChatStatus::state)
                    .contains(State.MUTED)
                    .doesNotContain(State.FAILED)
                    .endsWith(State.JOINED);
            assertThat(objectsAfterAnHour).isGreaterThan(VIEWERS);
            assertThat(objectsKept() - objectsAfterAnHour)
                    .as("more objects than the bans need")
                    .isLessThan(10 * banned.size());
        }
    }

    private void playFiveMinutes(int number) throws IOException {
        // The second token, got in the tenth hunt, expires in the fifty-eighth while it cannot be renewed.
        hunt.service.down = number >= 53 && number <= 58;
        if (number % 12 == 3) {
            hunt.setSlowMode(30);
        } else if (number % 12 == 6) {
            // This time the server does not say so, and only its rejections tell.
            hunt.setSlowMode(0);
            hunt.room.slowSeconds = 10;
        } else if (number % 12 == 7) {
            hunt.setSlowMode(0);
        }
        hunt.startHunt();
        steer(number, number == 0 ? VIEWERS : CROWD);
        hunt.seconds(2);
        if (number % 7 == 2) {
            hunt.drop();
        }
        hunt.twitch.dropsNextPost = number % 7 == 4;
        hunt.seconds(3);
        awaitChannel();
        steer(number, CROWD / 2);
        hunt.seconds(5);
        awaitChannel();
        moderate(number);
        hunt.seconds(50);
        awaitChannel();
        hunt.say("Mo", "badges=moderator/1", "!lw top");
        hunt.catchUp();
        hunt.seconds(300 - (int) (hunt.clock.get() / 1_000 - 1_003) % 300);
    }

    private void steer(int number, int crowd) {
        for (int i = 0; i < crowd; i++) {
            String name = "v%04d".formatted((number * CROWD + i) % VIEWERS);
            if (!banned.containsKey(name)) {
                String room = i % 10 == 0 ? "badges=;source-room-id=2" : "badges=";
                hunt.say(
                        name,
                        room,
                        i % 50 == 49
                                ? "!lw stats"
                                : "!lw go " + WAYS.get(dice.nextInt(4)) + " " + (1 + dice.nextInt(14)));
            }
        }
        hunt.catchUp();
    }

    private void moderate(int number) {
        HuntView view = hunt.host.view();
        if (view.standings().isEmpty() || number % 2 == 1) {
            return;
        }
        String name = view.standings().get(0).viewer().name();
        hunt.ban(name, number % 4 == 0 ? "" : ";ban-duration=120");
        if (number % 4 == 0) {
            banned.put(name, hunt.room.shown.size());
        }
        hunt.seconds(1);
        assertThat(hunt.host.view().toString()).doesNotContain(name);
    }

    private void awaitChannel() {
        for (int second = 0; second < 10 && !hunt.isInChannel(); second++) {
            hunt.seconds(1);
        }
    }

    private static List<String> finds(List<String> messages, int group) {
        return messages.stream()
                .flatMap(text -> FIND.matcher(text).results())
                .map(find -> find.group(group))
                .toList();
    }

    private static Map<String, Long> chestsOnDisk(Path home) throws IOException {
        Map<String, Long> chests = new HashMap<>();
        new ObjectMapper()
                .readTree(home.resolve("live-stats.json").toFile())
                .at("/data/viewers")
                .forEach(stats -> chests.put(
                        stats.get("name").asText(), stats.get("chests").asLong()));
        return chests;
    }

    /**
     * What the host and its chat hold, through Koban's own classes and the JDK's collections. Unlike the heap's size, it
     * is the same in every run. It leaves out the stats, which are meant to grow, and the last hunt, whose crowd varies.
     */
    private int objectsKept() throws IllegalAccessException {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Object> open = new ArrayDeque<>(List.of(hunt.host, hunt.chat));
        int references = 0;
        while (!open.isEmpty()) {
            Object next = open.pop();
            references++;
            if (next != hunt
                    && seen.add(next)
                    && !next.getClass().getName().matches(".*\\.(StatsBook|LiveHunt|HuntView)")) {
                partsOf(next).filter(Objects::nonNull).forEach(open::push);
            }
        }
        return references;
    }

    private static Stream<?> partsOf(Object whole) throws IllegalAccessException {
        if (whole instanceof Collection<?> collection) {
            return collection.stream();
        }
        if (whole instanceof Map<?, ?> map) {
            return Stream.concat(map.keySet().stream(), map.values().stream());
        }
        List<Object> parts = new ArrayList<>();
        if (whole.getClass().getName().startsWith("koban.")) {
            for (Field field : whole.getClass().getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.getType().isPrimitive()) {
                    field.setAccessible(true);
                    parts.add(field.get(whole));
                }
            }
        }
        return parts.stream();
    }
}
