import av


def write_clip(target, pictures, codec="libx264", rotation=0, mirrored=False, **options):
    with av.open(target, "w", **options) as container:
        stream = container.add_stream(codec, 10)
        stream.codec_context.height, stream.codec_context.width = pictures[0].shape[:2]
        stream.codec_context.pix_fmt = "bgr0" if codec == "ffv1" else "yuv420p"
        if rotation or mirrored:
            stream.set_display_rotation(rotation, hflip=mirrored)
        for picture in pictures:
            container.mux(stream.encode(av.VideoFrame.from_ndarray(picture, "rgb24")))
        container.mux(stream.encode())
