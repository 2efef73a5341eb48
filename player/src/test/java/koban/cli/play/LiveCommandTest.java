package koban.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import koban.stream.irc.LoopbackTwitch;
import koban.stream.signin.LoopbackSignIn;
import koban.testing.CommandResult;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Every test that names a channel also names a server on loopback, since the default is Twitch itself. */
@Timeout(180)
class LiveCommandTest {
    @TempDir
    Path home;

    private Path road;

    @BeforeEach
    void drawRoad() throws IOException {
        road = Files.writeString(home.resolve("road.yaml"), """
                grid: ".........."
                live: {chests: [1, 1], bounds: [9, 0, 1, 1], speed: 20, loot: [{item: pearl, count: [2, 2], weight: 1}]}
                """);
    }

    @Test
    void playsALocalChatFromStandardInputToTheEndOfTheHunt() {
        var result = CommandResult.withInput(
                "host: !lw treasure\r\nno name here\n\nann: !lw go east",
                PlayerMain.program(),
                "live",
                road,
                "--headless");

        assertThat(result.status()).isZero();
        assertThat(result.out().lines())
                .contains("host: !lw treasure", "koban: @ann found treasure chest #1! Loot: 2 × pearl.")
                .last()
                .asString()
                .startsWith("koban: The hunt is over");
        assertThat(result.err().lines()).containsExactly("Line 2 is skipped: write it as name: message.");
    }

    @Test
    void aWrongOptionIsAWrongCall() {
        var server = CommandResult.of(PlayerMain.program(), "live", road, "--headless", "--server", "127.0.0.1");
        var bots = CommandResult.of(PlayerMain.program(), "live", road, "--headless", "--bots", "-1");

        assertThat(List.of(server.status(), bots.status())).containsOnly(2);
        assertThat(server.err()).contains("ircs://HOST:PORT");
    }

    @Test
    void optionsStandInForTheMapsSettingsWithinTheSameLimits() {
        var brief = CommandResult.withInput(
                "host: !lw treasure", PlayerMain.program(), "live", road, "--headless", "--time-limit", "1");
        var backwards = CommandResult.of(PlayerMain.program(), "live", road, "--headless", "--chests", "5-3");
        var hasty = CommandResult.of(PlayerMain.program(), "live", road, "--headless", "--repeat", "1");

        assertThat(brief.out()).contains("1 chest to find in 0:01", "Time ran out");
        assertThat(backwards.err()).contains("--chests must be a number from 1 to 50");
        assertThat(hasty.err()).contains("--repeat must be from 5 to 3,600.");
    }

    @Test
    void aMapWithNoRoomForChestsIsBadInputWithOrWithoutAWindow() throws IOException {
        Path cramped = Files.writeString(home.resolve("cramped.yaml"), "grid: \".....\"");

        var headless =
                CommandResult.withInput("host: !lw treasure", PlayerMain.program(), "live", cramped, "--headless");
        var windowed = CommandResult.of(PlayerMain.program(), "live", cramped);

        assertThat(List.of(headless, windowed)).allSatisfy(result -> {
            assertThat(result.status()).isEqualTo(1);
            assertThat(result.out()).isEmpty();
            assertThat(result.err().lines())
                    .singleElement()
                    .asString()
                    .startsWith(cramped + ": There is too little room for 3 chests: the map has 1 safe tile.");
        });
    }

    @Test
    void aKillLosesNoAnnouncedLoot() throws IOException {
        try (Running koban = Running.live(road, home, "")) {
            koban.type("host: !lw treasure\nann: !lw go east\n");
            koban.await("found treasure chest");
        }

        assertThat(home.resolve("live-stats.json")).content().containsPattern("\"pearl\" ?: ?2");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It can only kill a process")
    void aSignalEndsALocalHuntWithItsEnding() throws Exception {
        try (Running koban = Running.live(road, home, "")) {
            koban.type("host: !lw treasure\n");
            koban.await("Clues");

            koban.process.toHandle().destroy();

            assertThat(koban.awaitExit()).isEqualTo(143);
            assertThat(koban.printed).last().asString().startsWith("koban: The hunt is over! It was stopped");
        }
    }

    @Test
    void aBadTokenEndsItWithOneSentenceAndNoLogOrToken() throws Exception {
        try (LoopbackTwitch twitch = new LoopbackTwitch();
                Running koban = Running.live(road, home, "stale", "--server", twitch.uri("irc"), "--channel", "town")) {
            assertThat(koban.awaitExit()).isEqualTo(1);
            assertThat(twitch.received).contains("PASS oauth:stale");
            assertThat(koban.printed).hasSize(2).noneMatch(line -> line.contains("stale"));
            assertThat(koban.printed.get(1)).startsWith("Login authentication failed");
        }
    }

    @Test
    void signsInOnceByACodeAndOutAgainAndPrintsNoToken() throws Exception {
        try (LoopbackTwitch twitch = new LoopbackTwitch();
                LoopbackSignIn service = new LoopbackSignIn(() -> 0)) {
            twitch.accepts = service::accepts;
            String servers = "--server " + twitch.uri("irc") + " --sign-in-server " + service.uri();
            String signIn = servers + " --channel town --stay-signed-in --client-id " + LoopbackSignIn.CLIENT_ID;
            for (int start = 0; start < 2; start++) {
                try (Running koban = Running.live(road, home, "", signIn.split(" "))) {
                    koban.await("In #town, posting as kobot.");
                    assertThat(koban.printed).noneMatch(line -> line.contains(LoopbackSignIn.SECRET));
                    assertThat(koban.printed.get(0).contains(LoopbackSignIn.USER_CODE))
                            .isEqualTo(start == 0);
                }
            }

            try (Running koban = Running.live(road, home, "", (servers + " --sign-out").split(" "))) {
                assertThat(koban.awaitExit()).isZero();
                assertThat(koban.printed).containsExactly("Signed out kobot.");
            }
            assertThat(service.hasLiveGrant()).isFalse();
        }
    }

    @Test
    void playsAWholeHuntThroughNgircd() throws Exception {
        InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, loopback)) {
            port = free.getLocalPort();
        }
        String server = "irc://127.0.0.1:" + port;
        try (Running ngircd = startNgircd(port)) {
            awaitListening(ngircd, loopback, port);
            try (Running koban = Running.live(
                            road, home, "any", "--server", server, "--channel", "town", "--nick", "koban");
                    Socket broadcaster = new Socket(loopback, port);
                    Socket viewer = new Socket(loopback, port)) {
                koban.await("In #town, posting as koban.");
                BufferedReader channel = join(viewer, "ann");
                join(broadcaster, "town");

                send(broadcaster, "PRIVMSG #town :!lw treasure");
                assertThat(nextPost(channel)).startsWith("The treasure hunt is on!");
                assertThat(nextPost(channel)).startsWith("Clues (5:00 left): #1 ");
                send(viewer, "PRIVMSG #town :\u0001ACTION !lw go east\u0001");
                assertThat(nextPost(channel)).isEqualTo("@ann found treasure chest #1! Loot: 2 × pearl.");
                assertThat(nextPost(channel)).startsWith("The hunt is over").endsWith("1. ann (1 chest)");
            }
        }
    }

    private Running startNgircd(int port) throws IOException {
        Optional<Path> program = Stream.of(
                        (System.getenv("PATH") + File.pathSeparator + "/usr/sbin").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, "ngircd"))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(program.isPresent() || System.getenv("CI") != null, "ngircd is not installed");
        assertThat(program).as("ngircd, which CI must install").isPresent();
        Path config = Files.writeString(home.resolve("ngircd.conf"), """
                [Global]
                Name = irc.koban.test
                Info = Test
                Listen = 127.0.0.1
                Ports = %d
                MotdPhrase = Test
                Password = oauth:any
                [Limits]
                MaxPenaltyTime = 0
                [Options]
                DNS = no
                Ident = no
                PAM = no
                """.formatted(port));
        return new Running(List.of(program.get().toString(), "--nodaemon", "--config", config.toString()), Map.of());
    }

    /** Its log would say so, but is held back in a buffer. */
    private static void awaitListening(Running ngircd, InetAddress address, int port) throws Exception {
        while (true) {
            try {
                new Socket(address, port).close();
                return;
            } catch (ConnectException notYet) {
                assertThat(ngircd.process.waitFor(50, TimeUnit.MILLISECONDS))
                        .as("ngircd ended: %s", ngircd.printed)
                        .isFalse();
            }
        }
    }

    private static BufferedReader join(Socket socket, String nick) throws IOException {
        socket.setSoTimeout(60_000);
        BufferedReader in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
        send(socket, "PASS oauth:any\r\nNICK " + nick + "\r\nUSER " + nick + " 0 * :" + nick);
        next(in, " 376 ");
        send(socket, "JOIN #town");
        next(in, " 366 ");
        return in;
    }

    private static String nextPost(BufferedReader in) {
        return next(in, ":koban!").split(" :", 2)[1];
    }

    private static String next(BufferedReader in, String words) {
        return in.lines().filter(line -> line.contains(words)).findFirst().orElseThrow();
    }

    private static void send(Socket socket, String line) throws IOException {
        socket.getOutputStream().write((line + "\r\n").getBytes(UTF_8));
    }
}
