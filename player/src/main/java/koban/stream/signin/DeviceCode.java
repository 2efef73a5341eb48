package koban.stream.signin;

import java.net.URI;

/** A sign-in that waits for the streamer to enter a code at a link. */
public final class DeviceCode {
    final String clientId;
    final String secret;
    final long pollSeconds;
    final long lifeSeconds;

    private final String userCode;
    private final URI link;

    DeviceCode(String clientId, String secret, String userCode, URI link, long pollSeconds, long lifeSeconds) {
        this.clientId = clientId;
        this.secret = secret;
        this.userCode = userCode;
        this.link = link;
        this.pollSeconds = pollSeconds;
        this.lifeSeconds = lifeSeconds;
    }

    public String userCode() {
        return userCode;
    }

    /** Always a web page. */
    public URI link() {
        return link;
    }
}
