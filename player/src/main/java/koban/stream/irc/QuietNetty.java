package koban.stream.irc;

import io.netty.util.internal.logging.InternalLoggerFactory;
import io.netty.util.internal.logging.JdkLoggerFactory;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Keeps Netty, on which Kitteh runs, from printing anything. */
final class QuietNetty {
    // Held because the JDK forgets the level of a logger that nothing refers to.
    private static final Logger LOG = Logger.getLogger("io.netty");

    private QuietNetty() {}

    /** Must come before any other use of Netty. */
    static void hush() {
        LOG.setLevel(Level.OFF);
        InternalLoggerFactory.setDefaultFactory(JdkLoggerFactory.INSTANCE);
        // From Java 24 on, the JVM prints a warning when Netty uses sun.misc.Unsafe.
        System.setProperty("io.netty.noUnsafe", "true");
    }
}
