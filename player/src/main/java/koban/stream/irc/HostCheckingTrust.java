package koban.stream.irc;

import io.netty.handler.ssl.util.SimpleTrustManagerFactory;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import javax.net.ssl.ManagerFactoryParameters;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509ExtendedTrustManager;
import org.jspecify.annotations.Nullable;

/** The JDK's check of a server's certificate, with the check of its host name that Kitteh leaves off. */
final class HostCheckingTrust extends X509ExtendedTrustManager {
    private final X509ExtendedTrustManager jdk;

    private HostCheckingTrust(X509ExtendedTrustManager jdk) {
        this.jdk = jdk;
    }

    /** Trusts these authorities, or the JDK's own if null. */
    static TrustManagerFactory trusting(@Nullable KeyStore authorities) throws GeneralSecurityException {
        TrustManagerFactory usual = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        usual.init(authorities);
        TrustManager checking = new HostCheckingTrust((X509ExtendedTrustManager) usual.getTrustManagers()[0]);
        return new SimpleTrustManagerFactory() {
            @Override
            protected void engineInit(KeyStore ignored) {}

            @Override
            protected void engineInit(ManagerFactoryParameters ignored) {}

            @Override
            protected TrustManager[] engineGetTrustManagers() {
                return new TrustManager[] {checking};
            }
        };
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType, SSLEngine engine)
            throws CertificateException {
        SSLParameters parameters = engine.getSSLParameters();
        parameters.setEndpointIdentificationAlgorithm("HTTPS");
        engine.setSSLParameters(parameters);
        jdk.checkServerTrusted(chain, authType, engine);
    }

    @Override
    public X509Certificate[] getAcceptedIssuers() {
        return jdk.getAcceptedIssuers();
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType, Socket socket)
            throws CertificateException {
        throw unchecked();
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        throw unchecked();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType, SSLEngine engine)
            throws CertificateException {
        throw unchecked();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType, Socket socket)
            throws CertificateException {
        throw unchecked();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        throw unchecked();
    }

    /** Netty asks in one way only. Any other would skip the host name, so it fails. */
    private static CertificateException unchecked() {
        return new CertificateException("the host name cannot be checked");
    }
}
