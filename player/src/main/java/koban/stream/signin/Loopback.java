package koban.stream.signin;

import java.util.Set;
import java.util.regex.Pattern;

/** This computer: the only host to which a token may go without TLS. */
public final class Loopback {
    private static final Set<String> NAMES = Set.of("localhost", "::1", "0:0:0:0:0:0:0:1");
    private static final Pattern IPV4 = Pattern.compile("127(\\.(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)){3}");

    private Loopback() {}

    /** Judged on the text alone: a name that resolves to loopback now may resolve elsewhere at the next attempt. */
    public static boolean isNamedBy(String host) {
        return NAMES.contains(host.replaceAll("[\\[\\]]", ""))
                || IPV4.matcher(host).matches();
    }
}
