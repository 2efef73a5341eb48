package koban.board.pictures;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import javax.imageio.stream.ImageInputStreamImpl;
import koban.store.MapFolder;

/** A file for ImageIO, which would otherwise copy all of it to memory or to a temporary file. To go back, it starts again. */
final class RereadStream extends ImageInputStreamImpl {
    private final MapFolder folder;
    private final String path;
    private InputStream in;
    private long taken;

    RereadStream(MapFolder folder, String path) throws IOException {
        this.folder = folder;
        this.path = path;
        in = new BufferedInputStream(folder.open(path));
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 1 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        bitOffset = 0;
        if (streamPos < taken) {
            in.close();
            in = new BufferedInputStream(folder.open(path));
            taken = 0;
        }
        in.skipNBytes(streamPos - taken);
        int count = in.readNBytes(into, offset, length);
        streamPos += count;
        taken = streamPos;
        return count == 0 && length > 0 ? -1 : count;
    }

    @Override
    public void close() throws IOException {
        in.close();
        super.close();
    }
}
