package koban.stream.signin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import koban.live.text.ChatText;

/** The five requests of Twitch's OAuth service. Each waits for its answer, so none is for the event thread. */
public final class SignInService {
    public static final SignInService TWITCH = new SignInService(URI.create("https://id.twitch.tv/"));

    static final List<String> SCOPES = List.of("chat:read", "chat:edit");

    private static final Pattern WORD = Pattern.compile("[!-~]{1,400}");
    private static final int LAST_PORT = 65_535;
    private static final int ANSWER_SECONDS = 30;
    private static final int USUAL_POLL_SECONDS = 5;
    private static final int USUAL_CODE_SECONDS = 1_800;
    private static final Set<Integer> REFUSALS = Set.of(400, 401, 403, 404);

    private final URI root;

    /** @param secondsLeft 0 for a token that does not expire */
    record Validity(String login, boolean mayChat, long secondsLeft) {}

    private SignInService(URI root) {
        this.root = root;
    }

    /**
     * Reads {@code https://HOST:PORT}, or {@code http://HOST:PORT} on this computer.
     *
     * @throws IllegalArgumentException with a message for the user, which never repeats what may be a pasted token
     */
    public static SignInService parse(String text) {
        String form = "a sign-in server is written https://HOST:PORT, or http://HOST:PORT on this computer";
        try {
            URI uri = new URI(text.strip().toLowerCase(Locale.ROOT));
            if (isSafe(uri) && uri.getPort() <= LAST_PORT && uri.getPath().length() <= 1) {
                return new SignInService(uri.resolve("/"));
            }
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(form, e);
        }
        throw new IllegalArgumentException(form);
    }

    /** Whether it is any of Twitch's hosts. */
    public boolean isTwitch() {
        return ("." + root.getHost()).matches(".*\\.twitch\\.tv\\.?");
    }

    /** Whether the text can stand in a header or an IRC line as it is. */
    static boolean isWord(String text) {
        return WORD.matcher(text).matches();
    }

    DeviceCode deviceCode(String clientId) throws SignInException {
        JsonNode answer = post("device", Map.of("client_id", clientId, "scopes", String.join(" ", SCOPES)));
        return new DeviceCode(
                clientId,
                word(answer, "device_code"),
                word(answer, "user_code"),
                link(word(answer, "verification_uri")),
                Math.max(1, answer.path("interval").asInt(USUAL_POLL_SECONDS)),
                answer.path("expires_in").asInt(USUAL_CODE_SECONDS));
    }

    /** Refused with {@code authorization_pending} until the streamer has agreed. The answer names no account. */
    Grant redeem(DeviceCode code) throws SignInException {
        Map<String, String> form = Map.of(
                "client_id",
                code.clientId,
                "scopes",
                String.join(" ", SCOPES),
                "device_code",
                code.secret,
                "grant_type",
                "urn:ietf:params:oauth:grant-type:device_code");
        return grant(code.clientId, "unnamed", post("token", form));
    }

    Grant refresh(Grant old) throws SignInException {
        Map<String, String> form =
                Map.of("client_id", old.clientId(), "refresh_token", old.refreshToken(), "grant_type", "refresh_token");
        return grant(old.clientId(), old.login(), post("token", form));
    }

    Validity validate(String token) throws SignInException {
        JsonNode answer = send(request("validate").header("Authorization", "OAuth " + token), token);
        Set<String> scopes = new HashSet<>();
        answer.path("scopes").forEach(scope -> scopes.add(scope.asText()));
        // An application's own token is valid, and has no scopes and no account.
        boolean mayChat = scopes.containsAll(SCOPES);
        String login = answer.path("login").asText("");
        if (!answer.has("expires_in") || (mayChat && !Grant.isLogin(login))) {
            throw unintelligible();
        }
        return new Validity(login, mayChat, answer.path("expires_in").asInt());
    }

    void revoke(Grant grant) throws SignInException {
        post("revoke", Map.of("client_id", grant.clientId(), "token", grant.accessToken()));
    }

    @Override
    public String toString() {
        return root.getAuthority();
    }

    private static boolean isSafe(URI uri) {
        return uri.getHost() != null
                && uri.getUserInfo() == null
                && ("https".equals(uri.getScheme())
                        || ("http".equals(uri.getScheme()) && Loopback.isNamedBy(uri.getHost())));
    }

    private URI link(String text) throws SignInException {
        try {
            URI link = new URI(text);
            if (isSafe(link)) {
                return link;
            }
        } catch (URISyntaxException ignored) {
            // Told below, like any other link that is no web page.
        }
        throw unintelligible();
    }

    private Grant grant(String clientId, String login, JsonNode answer) throws SignInException {
        return new Grant(clientId, login, word(answer, "access_token"), word(answer, "refresh_token"));
    }

    private String word(JsonNode answer, String field) throws SignInException {
        String text = answer.path(field).asText("");
        if (!isWord(text)) {
            throw unintelligible();
        }
        return text;
    }

    private SignInException unintelligible() {
        return new SignInException(this + " gave an answer that Koban does not understand.");
    }

    private HttpRequest.Builder request(String name) {
        return HttpRequest.newBuilder(root.resolve("oauth2/" + name));
    }

    private JsonNode post(String name, Map<String, String> form) throws SignInException {
        String body = form.entrySet().stream()
                .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), UTF_8))
                .collect(joining("&"));
        return send(
                request(name)
                        .header("Content-Type", "application/x-www-form-urlencoded")
                        .POST(HttpRequest.BodyPublishers.ofString(body)),
                form.getOrDefault("refresh_token", form.getOrDefault("token", form.getOrDefault("device_code", ""))));
    }

    /** An interrupt does not end the wait, because the answer may hold the only copy of a refresh token. */
    private JsonNode send(HttpRequest.Builder request, String secret) throws SignInException {
        HttpResponse<byte[]> response;
        try {
            response = Web.CLIENT
                    .sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray())
                    .orTimeout(ANSWER_SECONDS, TimeUnit.SECONDS)
                    .join();
        } catch (CompletionException e) {
            throw new SignInException(this + " could not be reached.");
        }
        JsonNode answer = json(response.body());
        if (response.statusCode() == 200) {
            return answer;
        }
        // Twitch names the cause in "message". An error without one is a proxy's, and says nothing of the token.
        String said = answer.path("message").asText("");
        String cause = ChatText.phrase(secret.isEmpty() ? said : said.replace(secret, "***"));
        if (REFUSALS.contains(response.statusCode()) && !cause.isEmpty()) {
            throw new SignInException(this + " refused: " + cause + ".", cause.toLowerCase(Locale.ROOT));
        }
        throw new SignInException(this + " is not working (status " + response.statusCode() + ").");
    }

    private static JsonNode json(byte[] body) {
        try {
            return Web.JSON.readTree(body);
        } catch (IOException e) {
            return MissingNode.getInstance();
        }
    }

    /** Built at the first request. The client follows no redirect, so a token goes only where it is addressed. */
    private static final class Web {
        static final ObjectMapper JSON = new ObjectMapper();
        static final HttpClient CLIENT = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(Duration.ofSeconds(5))
                .build();
    }
}
