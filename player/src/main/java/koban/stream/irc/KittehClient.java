package koban.stream.irc;

import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.TrustManagerFactory;
import net.engio.mbassy.listener.Handler;
import org.kitteh.irc.client.library.defaults.DefaultClient;
import org.kitteh.irc.client.library.defaults.feature.DefaultActorTracker;
import org.kitteh.irc.client.library.defaults.feature.DefaultAuthManager;
import org.kitteh.irc.client.library.defaults.feature.DefaultCapabilityManager;
import org.kitteh.irc.client.library.defaults.feature.DefaultEventManager;
import org.kitteh.irc.client.library.defaults.feature.DefaultISupportManager;
import org.kitteh.irc.client.library.defaults.feature.DefaultMessageTagManager;
import org.kitteh.irc.client.library.defaults.feature.DefaultServerInfo;
import org.kitteh.irc.client.library.defaults.feature.network.NettyNetworkHandler;
import org.kitteh.irc.client.library.defaults.listener.DefaultListeners;
import org.kitteh.irc.client.library.event.client.ClientReceiveCommandEvent;
import org.kitteh.irc.client.library.event.connection.ClientConnectionClosedEvent;
import org.kitteh.irc.client.library.feature.sending.SingleDelaySender;
import org.kitteh.irc.client.library.feature.twitch.TwitchSupport;
import org.kitteh.irc.client.library.util.HostWithPort;

/**
 * Kitteh's client, made silent and bounded. Its own queue of unread lines has no limit, so this one stops reading from
 * the socket while it is behind, which its builder has no way to ask for.
 */
final class KittehClient extends DefaultClient {
    private static final int LINES_AHEAD = 500;
    private static final int PATIENCE_SECONDS = 10;
    private static final String MARK = "KOBAN-MARK";

    private final Semaphore marksReached = new Semaphore(0);
    private int linesRead;
    private volatile boolean discarded;

    /**
     * Of Kitteh's listeners it keeps one. The others track every user of a channel for ever, and answer private
     * queries behind the back of the paced queue.
     */
    KittehClient(ChatServer server, Pass pass, TrustManagerFactory trust) {
        initialize(
                "koban",
                NettyNetworkHandler.getInstance(),
                HostWithPort.of(server.host(), server.port()),
                pass.password(),
                /* bindAddress= */ new InetSocketAddress(0),
                /* proxyAddress= */ null,
                /* proxyType= */ null,
                pass.nick,
                /* userString= */ "koban",
                /* realName= */ "Koban",
                new DefaultActorTracker(this),
                new DefaultAuthManager(this),
                new DefaultCapabilityManager(this),
                new DefaultEventManager(this),
                List.of(DefaultListeners.WELCOME),
                new DefaultMessageTagManager(this),
                new DefaultISupportManager(this),
                /* defaultMessageMap= */ null,
                SingleDelaySender.getSupplier(0),
                DefaultServerInfo::new,
                /* exceptionListener= */ null,
                /* inputListener= */ null,
                /* outputListener= */ null,
                server.secure(),
                /* secureKeyCertChain= */ null,
                /* secureKey= */ null,
                /* secureKeyPassword= */ null,
                trust,
                /* stsStorageManager= */ null,
                /* webircHost= */ null,
                /* webircIP= */ null,
                /* webircPassword= */ null,
                /* webircGateway= */ null);
        TwitchSupport.addSupport(this);
        getEventManager().registerEventListener(new MarkListener());
    }

    @Override
    public void processLine(String line) {
        if (discarded) {
            return;
        }
        super.processLine(line);
        if (++linesRead % LINES_AHEAD == 0) {
            catchUp();
        }
    }

    /** Waits until the listeners have seen every line read so far. */
    void catchUp() {
        super.processLine(MARK);
        try {
            boolean unused = discarded || marksReached.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Leaves the server and ends every thread of this client. */
    void discard() {
        discarded = true;
        marksReached.release();
        shutdown("The hunt has left");
        // The event bus ends its threads only on this event, which never comes once the connection is already lost.
        getEventManager().callEvent(new ClientConnectionClosedEvent(this, false, null, null));
    }

    final class MarkListener {
        @Handler
        public void onCommand(ClientReceiveCommandEvent event) {
            if (event.getCommand().equals(MARK)) {
                marksReached.release();
            }
        }
    }
}
