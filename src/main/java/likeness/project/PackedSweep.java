package likeness.project;

import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import likeness.format.file.Json;
import likeness.lab.sweep.SweepPlan;
import likeness.lab.sweep.SweepResult;
import likeness.work.InputException;

/**
 * A sweep's results as a project holds them. They can have millions of numbers, so they are packed once, as gzipped
 * JSON, and every later save only copies bytes.
 */
public record PackedSweep(byte[] gzippedJson) {
    /** A limit on unpacking, well above the size of the largest sweep that can be run. */
    private static final long MOST_BYTES = 80 * SweepPlan.MAX_GENERATIONS;

    public static PackedSweep of(SweepResult result) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            mapper().writeValue(out, result);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new PackedSweep(bytes.toByteArray());
    }

    public SweepResult unpack() {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(gzippedJson))) {
            return mapper().readValue(in, SweepResult.class);
        } catch (IOException e) {
            throw new InputException(
                    "The sweep saved in this project is damaged. Run it again: the plan gives the same numbers.", e);
        }
    }

    private static ObjectMapper mapper() {
        ObjectMapper mapper = Json.mapper().disable(SerializationFeature.INDENT_OUTPUT);
        mapper.getFactory()
                .setStreamReadConstraints(StreamReadConstraints.builder()
                        .maxDocumentLength(MOST_BYTES)
                        .build());
        return mapper;
    }
}
