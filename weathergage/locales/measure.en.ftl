measure-what = Give one or more photos, or --poses FILE, but not both.
measure-needs-photo = { $option } needs a photo, and cannot be used with --poses.
measure-would-overwrite = { $source } is one of the photos to measure. Give --draw another name.
measure-layout = Layout { $number }
