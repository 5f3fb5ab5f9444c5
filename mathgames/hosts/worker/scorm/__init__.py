"""A SCORM 1.2 package, for Moodle and its like: one lesson, whose work the platform keeps."""
