"""Objects from files: scene records, COCO results and YOLO labels."""
