package games.yomi.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;

/** Standard output that, unlike {@link System#out}, reports failure, and tells a closed pipe from a full disk. */
final class StandardOutput extends FileOutputStream {
    /** The reader has gone, which is no error: it has all that it wanted. */
    static final class ClosedPipe extends IOException {}

    StandardOutput() {
        super(FileDescriptor.out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            super.write(bytes, offset, length);
        } catch (IOException e) {
            throw isFile() ? e : new ClosedPipe();
        }
    }

    /** The error's text depends on the locale, but only a file has a position. */
    private boolean isFile() {
        try {
            return getChannel().position() >= 0;
        } catch (IOException e) {
            return false;
        }
    }
}
