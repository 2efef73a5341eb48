package koban.stream.signin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/** A sign-in service on loopback that answers as Twitch's is documented to, for the account {@code kobot}. */
public final class LoopbackSignIn implements AutoCloseable {
    public static final String CLIENT_ID = "publicapp";
    public static final String USER_CODE = "WXYZABCD";

    /** Every token that it gives out begins so. */
    public static final String SECRET = "s3cret";

    /** {@code device}, {@code poll}, {@code refresh}, {@code validate} or {@code revoke}, for each request answered. */
    public final List<String> requests = new CopyOnWriteArrayList<>();

    /** What the next polls are refused with. */
    public final Queue<String> pollRefusals = new ConcurrentLinkedQueue<>();

    public volatile boolean confirmed = true;
    public volatile boolean down;
    public volatile long tokenSeconds = 4 * 3_600;
    volatile String scopes = "\"chat:edit\", \"chat:read\"";

    private final HttpServer server;
    private final LongSupplier clockMillis;
    private final Map<String, Long> expiries = new HashMap<>();
    private final Map<String, String> accessByRefresh = new HashMap<>();
    private int issued;

    private record Answer(int status, String json) {}

    public LoopbackSignIn(LongSupplier clockMillis) throws IOException {
        this.clockMillis = clockMillis;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        server.createContext("/oauth2/", this::serve);
        server.start();
    }

    public String uri() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** Its waits move the clock on. */
    public SignInDesk desk(Path data, AtomicLong clock) {
        return new SignInDesk(
                SignInService.parse(uri()), "chat", data, clock::get, seconds -> clock.addAndGet(seconds * 1_000));
    }

    public synchronized boolean accepts(String token) {
        return expiries.getOrDefault(token, Long.MIN_VALUE) > clockMillis.getAsLong();
    }

    /** As when the streamer disconnects the application. */
    public synchronized void withdraw() {
        expiries.clear();
        accessByRefresh.clear();
    }

    public synchronized boolean hasLiveGrant() {
        return !accessByRefresh.isEmpty();
    }

    /** A new access token. */
    public synchronized String issue() {
        String access = SECRET + "-access" + ++issued;
        expiries.put(access, clockMillis.getAsLong() + tokenSeconds * 1_000);
        accessByRefresh.put(SECRET + "/refresh+" + issued, access);
        return access;
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void serve(HttpExchange exchange) throws IOException {
        Map<String, String> form = new HashMap<>();
        for (String field : new String(exchange.getRequestBody().readAllBytes(), UTF_8).split("&", -1)) {
            String[] halves = field.split("=", 2);
            form.put(halves[0], halves.length == 2 ? URLDecoder.decode(halves[1], UTF_8) : "");
        }
        Answer answer = down ? new Answer(503, "<html>Down</html>") : answer(exchange, form);
        byte[] body = answer.json.getBytes(UTF_8);
        // Closing spares each answer the wait for a delayed acknowledgement.
        exchange.getResponseHeaders().add("Connection", "close");
        exchange.sendResponseHeaders(answer.status, body.length == 0 ? -1 : body.length);
        exchange.getResponseBody().write(body);
        exchange.close();
    }

    private synchronized Answer answer(HttpExchange exchange, Map<String, String> form) {
        String name = exchange.getRequestURI().getPath().substring("/oauth2/".length());
        String request = switch (form.getOrDefault("grant_type", "")) {
            case "refresh_token" -> "refresh";
            case "urn:ietf:params:oauth:grant-type:device_code" -> "poll";
            default -> name;
        };
        requests.add(request);
        if (!request.equals("validate") && !CLIENT_ID.equals(form.get("client_id"))) {
            return refusal(400, "invalid client");
        }
        return switch (request) {
            case "device" ->
                "chat:read chat:edit".equals(form.get("scopes"))
                        ? new Answer(200, """
                    {"device_code": "%s-device", "expires_in": 1800, "interval": 1, "user_code": "%s",
                     "verification_uri": "%s/activate?public=true&device-code=%2$s"}""".formatted(SECRET, USER_CODE, uri()))
                        : refusal(400, "invalid scope");
            case "poll" -> poll(form.get("device_code"));
            case "refresh" ->
                accessByRefresh.remove(form.get("refresh_token")) == null
                        ? refusal(400, "Invalid refresh token")
                        : grant();
            case "validate" ->
                validate(exchange.getRequestHeaders().getFirst("Authorization").replaceFirst("^OAuth ", ""));
            case "revoke" -> revoke(form.get("token"));
            default -> refusal(404, "not found");
        };
    }

    private Answer poll(String code) {
        if (!(SECRET + "-device").equals(code)) {
            return refusal(400, "invalid device code");
        }
        if (!pollRefusals.isEmpty()) {
            return refusal(400, pollRefusals.remove());
        }
        return confirmed ? grant() : refusal(400, "authorization_pending");
    }

    private Answer grant() {
        return new Answer(200, """
                {"access_token": "%s", "refresh_token": "%s/refresh+%d", "expires_in": %d, "token_type": "bearer"}""".formatted(issue(), SECRET, issued, tokenSeconds));
    }

    private Answer validate(String token) {
        if (!accepts(token)) {
            return refusal(401, "invalid access token");
        }
        long seconds = (expiries.get(token) - clockMillis.getAsLong()) / 1_000;
        return new Answer(
                200, "{\"login\": \"kobot\", \"scopes\": [%s], \"expires_in\": %d}".formatted(scopes, seconds));
    }

    private Answer revoke(String token) {
        if (!accepts(token)) {
            return refusal(400, "Invalid token");
        }
        expiries.remove(token);
        accessByRefresh.values().remove(token);
        return new Answer(200, "");
    }

    private static Answer refusal(int status, String message) {
        return new Answer(status, "{\"status\": " + status + ", \"message\": \"" + message + "\"}");
    }
}
